// The child leaves the process group, keeps stdout open and sleeps for 20 s.
#include <unistd.h>

#include <cstdio>

int main() {
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        return static_cast<int>(sleep(20));
    }
    usleep(20'000);
    std::fprintf(stderr, "%d", child);
    std::puts("3");
}

// The child leaves the process group, keeps stdout open and sleeps for 20 s.
#include <unistd.h>

#include <cstdio>

int main() {
    int ready[2];
    if (pipe(ready) != 0) return 1;
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        close(ready[1]);
        return static_cast<int>(sleep(20));
    }
    close(ready[1]);
    if (char none = 0; read(ready[0], &none, 1) != 0) return 1;  // ends once the child has left
    std::fprintf(stderr, "%d", child);
    std::puts("3");
}

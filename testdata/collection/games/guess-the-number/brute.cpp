// Brute force: binary search that rounds up.
#include <cstdio>

int main() {
    for (int low = 1, high = 100, reply = 1; reply != 0 && low <= high;) {
        const int guess = (low + high + 1) / 2;
        std::printf("%d\n", guess);
        std::fflush(stdout);
        if (std::scanf("%d", &reply) != 1) return 0;
        if (reply > 0) low = guess + 1;
        if (reply < 0) high = guess - 1;
    }
}

// Too slow: grows each ring one person at a time. O(n) a ring.
#include <cstdio>

int main() {
    for (double n; std::scanf("%lf", &n) == 1 && n > 0;) {
        int seat = 0;
        for (int size = 2; size <= n; ++size) seat = (seat + 2) % size;
        std::printf("%d\n", seat + 1);
    }
}

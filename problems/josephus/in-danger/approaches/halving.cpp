// A lap leaves the same game at half the size. O(log n) a ring.
#include <cstdio>

int survivor(int n) {
    if (n == 1) return 1;
    return 2 * survivor(n / 2) + (n % 2 == 0 ? -1 : 1);
}

int main() {
    // "xyez" is a real number in scientific notation, and a double holds each of them exactly.
    for (double n; std::scanf("%lf", &n) == 1 && n > 0;) {
        std::printf("%d\n", survivor(static_cast<int>(n)));
    }
}

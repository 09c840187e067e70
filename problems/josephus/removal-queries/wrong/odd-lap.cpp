// Wrong: starts the next lap with a pass even after a lap of odd length.
#include <cstdio>

int kth_to_leave(int n, int k) {
    if (n == 1) return 1;
    if (k <= n / 2) return 2 * k;
    return 2 * kth_to_leave(n - n / 2, k - n / 2) - 1;
}

int main() {
    if (std::scanf("%*d") == EOF) return 1;
    for (int n, k; std::scanf("%d %d", &n, &k) == 2;) std::printf("%d\n", kth_to_leave(n, k));
}

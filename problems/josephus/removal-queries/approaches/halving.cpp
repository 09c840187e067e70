// Removes the first lap and asks about the ring of half the size. O(log n) a query.
#include <cstdio>

int kth_to_leave(int n, int k) {
    const int half = n / 2;
    if (k <= half) return 2 * k;
    if (n % 2 == 0) return 2 * kth_to_leave(half, k - half) - 1;
    return k == half + 1 ? 1 : 2 * kth_to_leave(half, k - half - 1) + 1;
}

int main() {
    if (std::scanf("%*d") == EOF) return 1;
    for (int n, k; std::scanf("%d %d", &n, &k) == 2;) std::printf("%d\n", kth_to_leave(n, k));
}

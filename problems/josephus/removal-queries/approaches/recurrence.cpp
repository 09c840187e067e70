// Too slow: undoes the first k - 1 removals one at a time. O(k) a query.
#include <cstdio>

int main() {
    if (std::scanf("%*d") == EOF) return 1;
    for (int n, k; std::scanf("%d %d", &n, &k) == 2;) {
        int size = n - k + 1;
        int seat = 1 % size;
        while (size < n) seat = (seat + 2) % ++size;
        std::printf("%d\n", seat + 1);
    }
}

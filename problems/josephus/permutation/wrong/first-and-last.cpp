// Wrong: treats the first and the last number as separate cases. Prints "<1, " for n = 1.
#include <cstdio>

#include "josephus_order.hpp"

int main() {
    int n, k;
    if (std::scanf("%d %d", &n, &k) != 2) return 1;
    const auto order = rt::josephus_order(n, k);
    for (int i = 0; i < n; ++i) {
        if (i == 0) {
            std::printf("<%d, ", order[i]);
        } else if (i == n - 1) {
            std::printf("%d>\n", order[i]);
        } else {
            std::printf("%d, ", order[i]);
        }
    }
}

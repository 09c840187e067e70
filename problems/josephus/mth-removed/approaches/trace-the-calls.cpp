// Numbers all calls from 0 and traces the person who makes call mk - 1 back to the first lap.
// O(min(m, k log n)) a test.
#include <iostream>

long long removed(long long n, long long m, long long k) {
    if (k == 1) return m;
    using Wide = __uint128_t;
    Wide call = static_cast<Wide>(m) * k - 1;
    while (call >= static_cast<Wide>(n)) {
        const auto gone = static_cast<long long>((call - n) / (k - 1));
        const auto since_removal = static_cast<long long>(call - n - Wide(gone) * (k - 1));
        const long long lap = n - gone;
        // Laps in which nobody leaves are equally long.
        call -= since_removal < lap ? lap : (since_removal / lap + 1) * lap;
    }
    return static_cast<long long>(call) + 1;
}

int main() {
    int tests;
    std::cin >> tests;
    for (int test = 1; test <= tests; ++test) {
        long long n, m, k;
        std::cin >> n >> m >> k;
        std::cout << "Case #" << test << ": " << removed(n, m, k) << '\n';
    }
}

// Let the Flames Begin: every k-th person of a ring of n leaves; who is the m-th to go?
// Undo the removals, jumping over those that do not wrap around. O(min(m, k log n)) a test.
#include <iostream>

// BEGIN TEMPLATE josephus.hpp
// The Josephus problem for huge rings: people 1..n stand in a ring and, counting from person 1,
// every k-th one still present leaves. Needs 1 <= m <= n <= 10^18 and 1 <= k <= 10^18.
// O(min(m, k log n)) time, with m = n for the survivor; O(1) memory.

#include <algorithm>
#include <cassert>

namespace rt {

// The m-th person to leave.
inline long long josephus_removed(long long n, long long m, long long k) {
    assert(1 <= m && m <= n && n <= 1'000'000'000'000'000'000);
    assert(1 <= k && k <= 1'000'000'000'000'000'000);
    if (k == 1) return m;
    // Undo the removals. Each puts one person back and moves ours k seats on.
    long long size = n - m + 1;
    long long seat = (k - 1) % size;
    while (size < n) {
        const long long room = size - 1 - seat;
        if (room >= k - 1) {  // take at once all the steps that do not wrap around
            const long long steps = std::min(room / (k - 1), n - size);
            size += steps;
            seat += steps * k;
        } else {
            ++size;
            seat = (seat + k) % size;
        }
    }
    return seat + 1;
}

inline long long josephus_survivor(long long n, long long k) { return josephus_removed(n, n, k); }

}  // namespace rt
// END TEMPLATE

int main() {
    int tests;
    std::cin >> tests;
    for (int test = 1; test <= tests; ++test) {
        long long n, m, k;
        std::cin >> n >> m >> k;
        std::cout << "Case #" << test << ": " << rt::josephus_removed(n, m, k) << '\n';
    }
}

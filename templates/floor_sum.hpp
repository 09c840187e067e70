// The sum of floor((a * i + b) / m) over i in [0, n). Needs 0 <= n < 2^32 and 1 <= m < 2^32; a and
// b may be any numbers, negative too. A sum that does not fit comes out modulo 2^64. O(log m).
#pragma once

#include <cassert>
#include <cstdint>
#include <utility>

namespace rt {

inline long long floor_sum(long long n, long long m, long long a, long long b) {
    assert(0 <= n && n < (1LL << 32) && 1 <= m && m < (1LL << 32));
    std::uint64_t count = n, sum = 0;
    // Leaves the number in [0, m), and gives how many times m it lost.
    const auto take_whole = [m](long long& number) -> std::uint64_t {
        if (0 <= number && number < m) return 0;
        const long long whole = number / m, rest = number % m;
        number = rest < 0 ? rest + m : rest;
        return whole - (rest < 0);
    };
    sum += take_whole(a) * (count * (count - 1) / 2) + take_whole(b) * count;

    // What remains counts the lattice points under a line. Counting them by rows, from the far
    // end, is the same problem with the slope turned over, as in Euclid's algorithm.
    auto run = static_cast<std::uint32_t>(m), rise = static_cast<std::uint32_t>(a);
    for (std::uint64_t top = rise * count + b; top >= run;) {
        std::uint32_t start = 0;
        if (top >> 32 == 0) {  // many processors divide 32-bit numbers about three times as fast
            count = static_cast<std::uint32_t>(top) / run;
            start = static_cast<std::uint32_t>(top) % run;
        } else {
            count = top / run;
            start = static_cast<std::uint32_t>(top % run);
        }
        sum += run / rise * (count * (count - 1) / 2) + start / rise * count;
        top = run % rise * count + start % rise;
        run = std::exchange(rise, run % rise);
    }
    return static_cast<long long>(sum);
}

}  // namespace rt

// Too slow: visits every number, with a segmented sieve. O(n log log n).
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

#include "sieve.hpp"

constexpr long long kSegment = 1 << 18;

int main() {
    long long n;
    std::cin >> n;
    const std::vector<int> strikers = rt::primes_up_to(static_cast<int>(std::sqrt(n)));
    long long primes = 0;
    for (long long start = 2; start <= n; start += kSegment) {
        const long long end = std::min(start + kSegment, n + 1);
        std::vector<char> standing(end - start, 1);
        for (const long long p : strikers) {
            const long long first = p * std::max(p, (start + p - 1) / p);
            for (long long multiple = first; multiple < end; multiple += p) {
                standing[multiple - start] = 0;
            }
        }
        primes += std::count(standing.begin(), standing.end(), 1);
    }
    std::cout << primes << '\n';
}

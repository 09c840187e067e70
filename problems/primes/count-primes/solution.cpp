// Counting Primes: how many primes are at most n?
// Runs the sieve on counts alone, for the quotients n / i (Lucy's algorithm). O(n^(3/4) / log n).
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

long long count_primes(long long n) {
    const auto root = static_cast<long long>(std::sqrt(static_cast<double>(n)));
    // How many numbers still stand in [2, v] for small[v], and in [2, n / i] for large[i].
    std::vector<long long> small(root + 1), large(root + 1);
    for (long long i = 1; i <= root; ++i) {
        small[i] = i - 1;
        large[i] = n / i - 1;
    }
    for (long long p = 2; p <= root; ++p) {
        const long long smaller_primes = small[p - 1];
        if (small[p] == smaller_primes) continue;  // p is composite
        // From the largest bound down, so that each update reads counts of the previous round.
        const long long last = std::min(root, n / (p * p));
        for (long long i = 1; i <= last; ++i) {
            large[i] -= (i * p <= root ? large[i * p] : small[n / (i * p)]) - smaller_primes;
        }
        for (long long v = root; v >= p * p; --v) small[v] -= small[v / p] - smaller_primes;
    }
    return large[1];
}

int main() {
    long long n;
    std::cin >> n;
    std::cout << count_primes(n) << '\n';
}

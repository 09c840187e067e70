// Counting Primes: how many primes are at most n?
// Runs the sieve on counts alone, for the quotients n / i (Lucy's algorithm), up to the fourth root
// of n, and sums the later rounds directly. O(n^(3/4) / log n).
#include <cmath>
#include <iostream>
#include <vector>

// Exact for numbers below 2^53, and faster than dividing integers.
long long quotient(long long a, long long b) {
    return static_cast<long long>(static_cast<double>(a) / static_cast<double>(b));
}

long long count_primes(long long n) {
    if (n < 2) return 0;
    const int root = static_cast<int>(std::sqrt(static_cast<double>(n)));
    // How many numbers still stand in [2, v] for small[v / 2], and in [2, n / i] for large[i / 2].
    // The round of 2 is done, and v and i are odd.
    const int odds = (root + 1) / 2;
    std::vector<int> small(odds), rough(odds);  // rough: the i that no prime so far divides
    std::vector<long long> large(odds);
    for (int i = 0; i < odds; ++i) {
        small[i] = i + 1;
        rough[i] = 2 * i + 1;
        large[i] = (quotient(n, rough[i]) + 1) / 2;
    }
    const auto standing = [&](long long v) { return small[(v - 1) >> 1]; };

    std::vector<char> struck(odds);
    int primes = 1;  // whose rounds are done
    for (int p = 3; p * p <= root; p += 2) {
        if (struck[p / 2]) continue;
        for (int i = p / 2; i < odds; i += p) struck[i] = true;
        // From the largest bound down, so that each update reads counts of the previous round.
        int kept = 0;
        for (const int i : rough) {
            if (struck[i / 2]) continue;
            rough[kept++] = i;
            const int ip = i * p;
            large[i / 2] -= (ip <= root ? large[ip / 2] : standing(quotient(n, ip))) - primes;
        }
        rough.resize(kept);
        // Every v in [wp, (w + 2) p) loses the same amount.
        for (int w = (root / p - 1) | 1, end = odds; w >= p; end = w * p / 2, w -= 2) {
            const int lost = small[w / 2] - primes;
            for (int i = w * p / 2; i < end; ++i) small[i] -= lost;
        }
        ++primes;
    }

    // Now small counts primes, and rough holds 1 and the primes whose rounds are still to come.
    long long count = large[0];
    for (int i = 1; i < static_cast<int>(rough.size()); ++i) {
        const long long bound = quotient(n, rough[i]);
        long long left = large[rough[i] / 2];
        for (int j = 1; j < i && 1LL * rough[j] * rough[j] <= bound; ++j) {
            left -= standing(quotient(bound, rough[j])) - (primes + j - 1);
        }
        count -= left - (primes + i - 1);
    }
    return count;
}

int main() {
    long long n;
    std::cin >> n;
    std::cout << count_primes(n) << '\n';
}

// Next Prime: tries n + 1, n + 2, ..., dividing each by the primes up to its root.
#include <bits/stdc++.h>

// BEGIN TEMPLATE sieve.hpp
// The sieve of Eratosthenes. Needs limit >= 0; the limit itself is included.
// O(limit log log limit) time and a bit a number. Beyond 10^8, take segmented_sieve.hpp.

#include <cassert>
#include <vector>

namespace rt {

// table[number] tells whether number is prime.
inline std::vector<bool> prime_table(int limit) {
    assert(limit >= 0);
    std::vector<bool> table(limit + 1LL);
    if (limit >= 2) table[2] = true;
    for (long long odd = 3; odd <= limit; odd += 2) table[odd] = true;
    for (long long factor = 3; factor * factor <= limit; factor += 2) {
        if (!table[factor]) continue;
        for (long long multiple = factor * factor; multiple <= limit; multiple += 2 * factor) {
            table[multiple] = false;
        }
    }
    return table;
}

// In ascending order.
inline std::vector<int> primes_up_to(int limit) {
    const std::vector<bool> table = prime_table(limit);
    std::vector<int> primes;
    if (limit >= 2) primes.push_back(2);
    for (long long odd = 3; odd <= limit; odd += 2) {
        if (table[odd]) primes.push_back(static_cast<int>(odd));
    }
    return primes;
}

}  // namespace rt
// END TEMPLATE
using namespace std;

const vector<int> primes = rt::primes_up_to(1'000'000);

bool is_prime(long long x) {
    for (const long long prime : primes) {
        if (prime * prime > x) break;
        if (x % prime == 0) return false;
    }
    return true;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n;
        cin >> n;
        ++n;
        while (!is_prime(n)) ++n;
        cout << n << '\n';
    }
}

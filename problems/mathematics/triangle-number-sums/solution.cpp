// Triangle Number Sums: one term if 8n + 1 is a square, two if 4n + 1 is a sum of two squares, and
// else three. O(sqrt n / log n) divisions for a query.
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

const vector<int> primes = rt::primes_up_to(2'000'000);

int fewest_terms(long long n) {
    const long long root = llround(sqrt(8 * n + 1));
    if (root * root == 8 * n + 1) return 1;
    long long rest = 4 * n + 1;
    for (const int prime : primes) {
        if (prime % 4 != 3) continue;
        bool odd = false;
        for (; rest % prime == 0; rest /= prime) odd = !odd;
        if (odd) return 3;
    }
    return 2;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n;
        cin >> n;
        cout << fewest_terms(n) << '\n';
    }
}

// Factorises x by the primes up to its root, and multiplies the exponents, each plus one.
#include <bits/stdc++.h>

#include "sieve.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const vector<int> primes = rt::primes_up_to(1000);
    int n, x;
    cin >> n;
    while (cin >> x) {
        int divisors = 1;
        for (const int prime : primes) {
            if (prime * prime > x) break;
            int exponent = 0;
            for (; x % prime == 0; x /= prime) ++exponent;
            divisors *= exponent + 1;
        }
        cout << (x > 1 ? 2 * divisors : divisors) << '\n';
    }
}

// Gaussian elimination with a bit for each of the P = 669 primes. O(n P^2 / 64).
#include <bits/stdc++.h>

#include "sieve.hpp"
using namespace std;

const int kPrimes = 669;
bitset<kPrimes> pivot[kPrimes];  // by its highest bit

int main() {
    const auto primes = rt::primes_up_to(5000);
    int n, total = 1;
    cin >> n;
    while (n--) {
        int x;
        cin >> x;
        bitset<kPrimes> odd;
        for (int i = 0; i < kPrimes; ++i) {
            for (; x % primes[i] == 0; x /= primes[i]) odd.flip(i);
        }
        int bit = kPrimes - 1;
        for (; bit >= 0 && (!odd[bit] || pivot[bit][bit]); --bit) {
            if (odd[bit]) odd ^= pivot[bit];
        }
        if (bit >= 0) {
            pivot[bit] = odd;
        } else {
            total = total * 2 % 1'000'000'007;
        }
    }
    cout << total << '\n';
}

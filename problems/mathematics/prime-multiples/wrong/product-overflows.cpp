// Compares a product with n only after it may have wrapped around.
#include <bits/stdc++.h>
using namespace std;

int main() {
    unsigned long long n, found = 0;
    int k;
    cin >> n >> k;
    vector<unsigned long long> primes(k);
    for (auto& prime : primes) cin >> prime;
    for (unsigned mask = 1; mask < 1U << k; ++mask) {
        unsigned long long product = 1;
        for (int i = 0; i < k && product <= n; ++i) {
            if (mask >> i & 1) product *= primes[i];
        }
        found += popcount(mask) % 2 == 1 ? n / product : -(n / product);
    }
    cout << found << '\n';
}

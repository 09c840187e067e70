// Brute force: tries every prime on every number.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long n, k, found = 0;
    cin >> n >> k;
    toolkit::give_up_if(n > 1'000'000);
    vector<int> primes(k);
    for (int& prime : primes) cin >> prime;
    for (int x = 1; x <= n; ++x) {
        found += any_of(primes.begin(), primes.end(), [x](int prime) { return x % prime == 0; });
    }
    cout << found << '\n';
}

// Prime Multiples: inclusion-exclusion that divides n, so that no product can overflow. O(2^k).
#include <bits/stdc++.h>
using namespace std;

vector<long long> primes;

// How many of 1, ..., n are divisible by none of the first `used` primes.
long long missed(long long n, int used) {
    if (used == 0) return n;
    return missed(n, used - 1) - missed(n / primes[used - 1], used - 1);
}

int main() {
    long long n;
    int k;
    cin >> n >> k;
    primes.resize(k);
    for (auto& prime : primes) cin >> prime;
    cout << n - missed(n, k) << '\n';
}

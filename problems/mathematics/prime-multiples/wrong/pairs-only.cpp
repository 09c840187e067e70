// Corrects for the multiples of two primes, but not for those of three or more.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, k, found = 0;
    cin >> n >> k;
    vector<long long> primes(k);
    for (int i = 0; i < k; ++i) {
        cin >> primes[i];
        found += n / primes[i];
        for (int j = 0; j < i; ++j) found -= n / primes[i] / primes[j];
    }
    cout << found << '\n';
}

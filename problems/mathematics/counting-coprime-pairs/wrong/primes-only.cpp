// Subtracts the pairs that share each prime, so a pair that shares two primes goes twice.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n;
    cin >> n;
    long long pairs = n * (n - 1) / 2;
    vector<int> multiples(1'000'001);
    for (int x; cin >> x;) {
        for (int prime = 2; prime * prime <= x; ++prime) {
            if (x % prime == 0) pairs -= multiples[prime]++;
            while (x % prime == 0) x /= prime;
        }
        if (x > 1) pairs -= multiples[x]++;
    }
    cout << pairs << '\n';
}

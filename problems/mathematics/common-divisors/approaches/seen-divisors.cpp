// Builds the divisors of each value from its prime factors; keeps the largest that is seen twice.
#include <bits/stdc++.h>

#include "moebius.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const rt::LinearSieve sieve(1'000'000);
    vector<bool> seen(1'000'001);
    vector<int> divisors;
    int n, x, best = 1;
    cin >> n;
    while (cin >> x) {
        divisors.assign(1, 1);
        while (x > 1) {
            const int prime = sieve.least_factor(x), known = divisors.size();
            for (int power = 1; x % prime == 0; x /= prime) {
                power *= prime;
                for (int i = 0; i < known; ++i) divisors.push_back(divisors[i] * power);
            }
        }
        for (const int d : divisors) {
            if (seen[d]) best = max(best, d);
            seen[d] = true;
        }
    }
    cout << best << '\n';
}

// Moebius inversion of the numbers of subsets that each d divides. O(n log n).
#include <bits/stdc++.h>

#include "moebius.hpp"

#include "modint.hpp"
using namespace std;
using Mod = rt::Mod1000000007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> multiples(n + 1);
    for (int i = 0, value; i < n && cin >> value; ++i) ++multiples[value];
    const rt::LinearSieve sieve(n);
    for (const int prime : sieve.primes())
        for (int d = n / prime; d >= 1; --d) multiples[d] += multiples[d * prime];
    vector<Mod> divisible(n + 1);
    for (int d = 1; d <= n; ++d) divisible[d] = Mod(2).pow(multiples[d]) - Mod(1);
    for (int k = 1; k <= n; ++k) {
        Mod exact(0);
        for (int j = 1; j * k <= n; ++j) exact += divisible[j * k] * Mod(sieve.moebius(j));
        cout << exact.value() << " \n"[k == n];
    }
}

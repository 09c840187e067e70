// The middle exponent is e, or it is smaller and both its neighbours are e. Only a few lengths
// occur at each depth of the recursion, and they are remembered.
#include <bits/stdc++.h>

#include "modint.hpp"
#include "sieve.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

Mod lists(int n, int e, map<int, Mod>& known) {
    if (n <= 0) return 1;
    if (const auto found = known.find(n); found != known.end()) return found->second;
    const int left = n / 2, right = n - 1 - left;
    const Mod full = lists(left, e, known) * lists(right, e, known);
    return known[n] = full + lists(left - 1, e, known) * lists(right - 1, e, known) * e;
}

int main() {
    const auto primes = rt::primes_up_to(31'622);
    int t;
    cin >> t;
    while (t--) {
        int n, k;
        cin >> n >> k;
        map<int, int> exponent;
        for (const int p : primes) {
            for (; k % p == 0; k /= p) ++exponent[p];
        }
        if (k > 1) exponent[k] = 1;
        Mod total = 1;
        for (const auto& [p, e] : exponent) {
            map<int, Mod> known;
            total *= lists(n, e, known);
        }
        cout << total.value() << '\n';
    }
}

// The Eulerian numbers count permutations by their arrows up, with draws allowed.
// Inclusion-exclusion over the draws removes those. O(n^2 + t n).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    int t, largest = 0;
    cin >> t;
    vector<int> n(t), a(t), b(t);
    for (int i = 0; i < t; ++i) {
        cin >> n[i] >> a[i] >> b[i];
        largest = max(largest, n[i]);
    }
    const rt::Binomial<Mod> table(largest);
    vector<Mod> eulerian(largest + 1), sum(t);
    eulerian[0] = 1;
    for (int size = 0; size <= largest; ++size) {
        for (int up = size - 1; up >= 1; --up) {
            eulerian[up] =
                (up + 1LL) * eulerian[up].value() + 1LL * (size - up) * eulerian[up - 1].value();
        }
        for (int i = 0; i < t; ++i) {
            const int m = a[i] + b[i];
            if (m > n[i] || size > m) continue;
            const Mod term = table.choose(m, size) * eulerian[a[i]];
            sum[i] += (m - size) % 2 ? -term : term;
        }
    }
    for (int i = 0; i < t; ++i)
        cout << (sum[i] * table.choose(n[i], a[i] + b[i]) * table.factorial(n[i])).value() << '\n';
}

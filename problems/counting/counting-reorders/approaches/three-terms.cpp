// The polynomials of the letters obey (c + 1) P[c + 1] = (x - 2 c) P[c] - (c - 1) P[c - 1], and so
// do their products with those of the earlier letters. O(n^2).
#include <bits/stdc++.h>

#include "modint.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    string s;
    cin >> s;
    sort(s.begin(), s.end());
    const int n = s.size();
    vector<Mod> before(n + 1), now(n + 1);
    now[0] = 1;
    for (int i = 0, c = 0; i < n; ++i, ++c) {
        if (i > 0 && s[i] != s[i - 1]) c = 0;
        const Mod share = Mod(c + 1).inverse(), same = share * (2 * c),
                  older = share * max(c - 1, 0);
        before[0] = 0;
        for (int m = 1; m <= i + 1; ++m)
            before[m] = now[m - 1] * share - now[m] * same - before[m] * older;
        swap(before, now);
    }
    Mod total = 0;
    for (int m = n; m >= 1; --m) total = (total + now[m]) * m;
    cout << total.value() << '\n';
}

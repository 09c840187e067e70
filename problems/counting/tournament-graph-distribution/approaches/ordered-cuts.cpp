// Counts the lists of g tournaments that share out the vertices, with all other edges forwards. A
// tournament with k components arises from C(k - 1, g - 1) of them, which can be inverted. O(n^3).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    int n;
    cin >> n;
    const rt::Binomial<Mod> table(n);
    vector<Mod> group(n + 1), lists(n + 1), total(n + 1);  // the first two divided by size!
    for (int size = 1; size <= n; ++size)
        group[size] = Mod(2).pow(size * (size - 1) / 2) / table.factorial(size);
    lists[0] = 1;
    for (int g = 1; g <= n; ++g) {
        vector<Mod> longer(n + 1);
        for (int used = g - 1; used < n; ++used) {
            for (int size = 1; used + size <= n; ++size)
                longer[used + size] += lists[used] * group[size];
        }
        lists = longer;
        const Mod count = lists[n] * table.factorial(n);
        for (int k = 1; k <= g; ++k)
            total[k] += count * table.choose(g - 1, k - 1) * ((g - k) % 2 ? -1 : 1);
    }
    for (int k = 1; k <= n; ++k) cout << total[k].value() << '\n';
}

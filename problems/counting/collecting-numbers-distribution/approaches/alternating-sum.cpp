// The closed form of the Eulerian numbers: the sum of (-1)^j C(n + 1, j) (k - j)^n. O(n^2).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    int n;
    cin >> n;
    const rt::Binomial<Mod> table(n + 1);
    vector<Mod> coefficient(n + 1), raised(n + 1);
    for (int j = 0; j <= n; ++j) {
        coefficient[j] = table.choose(n + 1, j) * (j % 2 ? -1 : 1);
        raised[j] = Mod(j).pow(n);
    }
    for (int k = 1; k <= n; ++k) {
        Mod total = 0;
        for (int j = 0; j < k; ++j) total += coefficient[j] * raised[k - j];
        cout << total.value() << '\n';
    }
}

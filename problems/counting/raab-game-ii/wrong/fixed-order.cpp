// Counts which cards meet, but not the orders of the turns.
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;
int derangements[5001][5001];

int main() {
    int t, largest = 0;
    cin >> t;
    vector<array<int, 3>> tests(t);
    for (auto& [n, a, b] : tests) {
        cin >> n >> a >> b;
        largest = max(largest, n);
    }
    derangements[0][0] = 1;
    for (long long a = 1; a < largest; ++a) {
        int *row = derangements[a], *above = derangements[a - 1];
        for (long long b = 1; a + b <= largest; ++b)
            row[b] = (a * row[b - 1] + b * above[b] + (a + b - 1) * above[b - 1]) % Mod::kModulus;
    }
    const rt::Binomial<Mod> table(largest);
    for (const auto& [n, a, b] : tests) {
        const Mod games = table.choose(n, a + b) * derangements[a][b];
        cout << games.value() << '\n';
    }
}

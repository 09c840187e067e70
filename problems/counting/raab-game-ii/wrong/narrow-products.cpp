// Multiplies in 32 bits.
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;
int derangements[5001][5001];

int main() {
    int t;
    unsigned largest = 0;
    cin >> t;
    vector<array<int, 3>> tests(t);
    for (auto& [n, a, b] : tests) {
        cin >> n >> a >> b;
        largest = max<unsigned>(largest, n);
    }
    derangements[0][0] = 1;
    for (unsigned a = 1; a < largest; ++a) {
        int *row = derangements[a], *above = derangements[a - 1];
        for (unsigned b = 1; a + b <= largest; ++b)
            row[b] = (a * row[b - 1] + b * above[b] + (a + b - 1) * above[b - 1]) % Mod::kModulus;
    }
    const rt::Binomial<Mod> table(largest);
    for (const auto& [n, a, b] : tests) {
        const Mod games = table.factorial(n) * table.choose(n, a + b) * derangements[a][b];
        cout << games.value() << '\n';
    }
}

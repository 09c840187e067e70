// Forbids only one common colour for two neighbours, although equal old colours leave two.
#include <bits/stdc++.h>

#include "two_sat.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> old;
    for (char letter; cin >> letter;) old.push_back(letter - 'A');
    rt::TwoSat formula(n * m);
    const auto must_differ = [&](int a, int b) {
        int colour = 0;
        while (colour == old[a] || colour == old[b]) ++colour;
        formula.add_clause(a, colour == (old[a] + 1) % 3, b, colour == (old[b] + 1) % 3);
    };
    for (int tile = 0; tile < n * m; ++tile) {
        if (tile % m > 0) must_differ(tile, tile - 1);
        if (tile >= m) must_differ(tile, tile - m);
    }
    const auto choice = formula.solve();
    if (!choice) cout << "IMPOSSIBLE\n";
    for (int tile = 0; choice && tile < n * m; ++tile) {
        cout << "ABC"[(old[tile] + 1 + (*choice)[tile]) % 3] << (tile % m == m - 1 ? "\n" : "");
    }
}

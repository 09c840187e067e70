// Subtracts every path through each blocked cell, whether or not it is the first.
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;
using Cell = pair<int, int>;

int main() {
    int n, m;
    cin >> n >> m;
    vector<Cell> cells(m);
    for (auto& [y, x] : cells) cin >> y >> x;
    sort(cells.begin(), cells.end());
    cells.emplace_back(n, n);
    const rt::Binomial<Mod> table(2 * n);
    const auto paths = [&](Cell from, Cell to) {
        const int down = to.first - from.first, right = to.second - from.second;
        return table.choose(down + right, down);
    };
    vector<Mod> clean(m + 1);
    for (int i = 0; i <= m; ++i) {
        clean[i] = paths({1, 1}, cells[i]);
        for (int j = 0; j < i; ++j) clean[i] -= paths({1, 1}, cells[j]) * paths(cells[j], cells[i]);
    }
    cout << clean[m].value() << '\n';
}

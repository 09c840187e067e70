// Adds up the costs in 32 bits.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m, total = 0;
    cin >> n >> m;
    vector<tuple<int, int, int>> roads(m);
    for (auto& [cost, a, b] : roads) cin >> a >> b >> cost;
    sort(roads.begin(), roads.end());
    rt::UnionFind groups(n);
    for (const auto& [cost, a, b] : roads) {
        if (groups.unite(a - 1, b - 1)) total += cost;
    }
    cout << (groups.set_count() == 1 ? to_string(total) : "IMPOSSIBLE") << '\n';
}

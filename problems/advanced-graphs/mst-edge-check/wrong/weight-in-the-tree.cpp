// Accepts an edge if the tree has one of the same weight anywhere.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> edges(m);
    for (auto& [weight, a, b] : edges) cin >> a >> b >> weight;
    auto sorted = edges;
    sort(sorted.begin(), sorted.end());
    rt::UnionFind groups(n + 1);
    set<int> used;
    for (const auto& [weight, a, b] : sorted) {
        if (groups.unite(a, b)) used.insert(weight);
    }
    for (const auto& edge : edges) cout << (used.count(edge[0]) ? "YES\n" : "NO\n");
}

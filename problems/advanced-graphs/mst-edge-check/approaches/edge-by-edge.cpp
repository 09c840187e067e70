// Joins the lighter edges afresh for each edge. O(m^2).
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<array<int, 3>> edges(m);
    for (auto& [a, b, weight] : edges) cin >> a >> b >> weight;
    for (const auto& edge : edges) {
        rt::UnionFind groups(n + 1);
        for (const auto& [a, b, weight] : edges) {
            if (weight < edge[2]) groups.unite(a, b);
        }
        cout << (groups.connected(edge[0], edge[1]) ? "NO\n" : "YES\n");
    }
}

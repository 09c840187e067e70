// Accepts only the edges of the one tree that Kruskal's algorithm happens to find.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m, count = 0;
    cin >> n >> m;
    vector<array<int, 4>> edges(m);
    for (auto& [weight, a, b, index] : edges) cin >> a >> b >> weight, index = count++;
    sort(edges.begin(), edges.end());
    rt::UnionFind groups(n + 1);
    vector<bool> fits(m);
    for (const auto& [weight, a, b, index] : edges) fits[index] = groups.unite(a, b);
    for (const bool yes : fits) cout << (yes ? "YES\n" : "NO\n");
}

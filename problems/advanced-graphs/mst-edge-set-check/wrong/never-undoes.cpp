// Leaves each set's trial edges in the union-find, where they get in the way of the next set.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    vector<array<int, 4>> edges(m);
    for (auto& [weight, set, a, b] : edges) cin >> a >> b >> weight, set = q;
    for (int set = 0, size; set < q && cin >> size; ++set) {
        for (int number; size-- && cin >> number;) {
            edges.push_back(edges[number - 1]);
            edges.back()[1] = set;
        }
    }
    sort(edges.begin(), edges.end());
    rt::UnionFind groups(n + 1);
    vector<bool> fails(q + 1);
    for (const auto& [weight, set, a, b] : edges) {
        if (!groups.unite(a, b)) fails[set] = true;
    }
    for (int set = 0; set < q; ++set) cout << (fails[set] ? "NO\n" : "YES\n");
}

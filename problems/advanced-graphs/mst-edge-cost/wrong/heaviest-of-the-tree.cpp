// Swaps out the heaviest edge of the whole tree, on the cycle or not.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    int n, m, heaviest = 0;
    cin >> n >> m;
    vector<array<int, 3>> edges(m);
    for (auto& [weight, a, b] : edges) cin >> a >> b >> weight;
    auto sorted = edges;
    sort(sorted.begin(), sorted.end());
    rt::UnionFind groups(n + 1);
    long long total = 0;
    for (const auto& [weight, a, b] : sorted) {
        if (groups.unite(a, b)) total += heaviest = weight;
    }
    for (const auto& edge : edges) cout << total + max(0, edge[0] - heaviest) << '\n';
}

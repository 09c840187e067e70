// Accepts a set that has no cycle and whose edges each lie in some minimum spanning tree.
#include <bits/stdc++.h>

#include "rollback_union_find.hpp"
using namespace std;

int main() {
    int n, m, q, count = 0;
    cin >> n >> m >> q;
    vector<array<int, 4>> edges(m);
    for (auto& [weight, a, b, index] : edges) cin >> a >> b >> weight, index = count++;
    auto sorted = edges;
    sort(sorted.begin(), sorted.end());
    rt::RollbackUnionFind groups(n + 1);
    vector<bool> fits(m);
    auto lighter = sorted.begin();
    for (const auto& [weight, a, b, index] : sorted) {
        for (; (*lighter)[0] < weight; ++lighter) groups.unite((*lighter)[1], (*lighter)[2]);
        fits[index] = !groups.connected(a, b);
    }
    for (int size; q-- && cin >> size;) {
        groups.roll_back(0);
        bool yes = true;
        for (int number; size-- && cin >> number;) {
            const auto [weight, a, b, index] = edges[number - 1];
            yes &= fits[index] && groups.unite(a, b);
        }
        cout << (yes ? "YES\n" : "NO\n");
    }
}

// Forgets that the journey may not begin or end in c.
#include <bits/stdc++.h>

#include "low_link.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    vector<vector<int>> roads(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        roads[a - 1].push_back(b - 1);
        roads[b - 1].push_back(a - 1);
    }
    const rt::LowLink tree = rt::low_link(roads);
    vector<map<int, int>> cut_off(n);  // ranges of the preorder, from the end to the beginning
    for (int v = 1; v < n; ++v) {
        const int above = tree.parent[v];
        if (tree.low[v] >= tree.begin[above]) cut_off[above][tree.end[v]] = tree.begin[v];
    }
    // Where the range of c that holds v begins, or -1 if there is none.
    const auto piece = [&](int v, int c) {
        const auto range = cut_off[c].upper_bound(tree.begin[v]);
        return range != cut_off[c].end() && range->second <= tree.begin[v] ? range->second : -1;
    };
    while (q--) {
        int a, b, c;
        cin >> a >> b >> c;
        --a, --b, --c;
        cout << (piece(a, c) == piece(b, c) ? "YES\n" : "NO\n");
    }
}

// Looks for bridges, but never tests whether the graph is connected.
#include <bits/stdc++.h>

#include "low_link.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> edges(m);
    vector<vector<int>> graph(n);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    const rt::LowLink tree = rt::low_link(graph);
    if (!tree.bridges.empty()) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (auto [a, b] : edges) {
        if (tree.begin[a] > tree.begin[b]) swap(a, b);  // now a is the ancestor
        if (tree.parent[b] != a) swap(a, b);
        cout << a + 1 << ' ' << b + 1 << '\n';
    }
}

// Roots the tree at vertex 1, as if that had a coin.
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "euler_tour.hpp"
#include "lowest_common_ancestor.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> in_core(n);
    for (int& coin : in_core) cin >> coin;
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
    }
    const int root = 0;
    in_core[root] = 1;
    const rt::EulerTour tour = rt::euler_tour(rt::undirected_graph(n, edges), root);
    int core_edges = 0;
    for (int i = n - 1; i > 0; --i) {
        const int v = tour.preorder[i];
        if (in_core[v]) in_core[tour.parent[v]] = 1, ++core_edges;
    }
    vector<int> entry(n);
    for (const int v : tour.preorder) entry[v] = in_core[v] ? v : entry[tour.parent[v]];
    const rt::LowestCommonAncestor ancestors(tour.parent);
    const vector<int>& depth = tour.depth;
    while (q--) {
        int a, b;
        cin >> a >> b;
        const int in = entry[--a], out = entry[--b];
        const int outside = depth[a] - depth[in] + depth[b] - depth[out];
        const int saved = depth[in] + depth[out] - 2 * depth[ancestors.query(in, out)];
        cout << outside + 2 * core_edges - saved << '\n';
    }
}

// Adds the branches of a and b to the round trip, even where they overlap.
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
    const int root = find(in_core.begin(), in_core.end(), 1) - in_core.begin();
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
        const int saved = depth[a] + depth[b] - 2 * depth[ancestors.query(a, b)];
        cout << 2 * (outside + core_edges) - saved << '\n';
    }
}

// The vertex with the smallest sum of distances, and of two the one farther from vertex 1. O(n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, best = 0;
    cin >> n;
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
    }
    const rt::EulerTour tour = rt::euler_tour(rt::undirected_graph(n, edges));
    vector<long long> excess(n);  // over the sum of the root
    for (const int v : tour.preorder) {
        if (v != 0) excess[v] = excess[tour.parent[v]] + n - 2 * tour.subtree_size(v);
        if (excess[v] <= excess[best]) best = v;
    }
    cout << best + 1 << '\n';
}

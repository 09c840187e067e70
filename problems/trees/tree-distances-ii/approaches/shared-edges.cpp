// A distance is two depths, less twice the edges that both paths to the root share. O(n).
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    const long long depths = accumulate(tour.depth.begin(), tour.depth.end(), 0LL);
    vector<long long> shared(n);  // the edge above v is shared by all of its subtree
    for (const int v : tour.preorder) {
        if (v != 0) shared[v] = shared[tour.parent[v]] + tour.subtree_size(v);
    }
    for (int v = 0; v < n; ++v) cout << 1LL * n * tour.depth[v] + depths - 2 * shared[v] << '\n';
}

// Keeps the sums in 32 bits.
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
    vector<int> total(n);
    total[0] = accumulate(tour.depth.begin(), tour.depth.end(), 0);
    for (const int v : tour.preorder) {
        if (v != 0) total[v] = total[tour.parent[v]] + n - 2 * tour.subtree_size(v);
    }
    for (const int sum : total) cout << sum << '\n';
}

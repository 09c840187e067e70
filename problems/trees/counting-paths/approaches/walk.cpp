// Visits every vertex of every path. O(n m).
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    vector<int> paths(n);
    for (int a, b; cin >> a >> b;) {
        for (--a, --b; a != b; a = tour.parent[a]) {
            if (tour.depth[a] < tour.depth[b]) swap(a, b);
            ++paths[a];
        }
        ++paths[a];
    }
    for (const int through : paths) cout << through << '\n';
}

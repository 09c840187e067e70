// Looks at each vertex as it is left, and so misses the common ancestor.
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> to_coin(n);
    for (int& value : to_coin) {
        cin >> value;
        value = value == 1 ? 0 : n;
    }
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    const auto offer = [&](int from, int to) { to_coin[to] = min(to_coin[to], to_coin[from] + 1); };
    for (int i = n - 1; i > 0; --i) offer(tour.preorder[i], tour.parent[tour.preorder[i]]);
    for (int i = 1; i < n; ++i) offer(tour.parent[tour.preorder[i]], tour.preorder[i]);
    for (int a, b; cin >> a >> b;) {
        --a, --b;
        int length = 0, trip = min(to_coin[a], to_coin[b]);
        for (; a != b; ++length) {
            if (tour.depth[a] < tour.depth[b]) swap(a, b);
            trip = min(trip, to_coin[a]);
            a = tour.parent[a];
        }
        cout << length + 2 * trip << '\n';
    }
}

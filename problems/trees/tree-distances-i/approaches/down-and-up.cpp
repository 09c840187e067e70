// The longest path that starts downward from each vertex, and the longest that starts upward. O(n).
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
    vector<int> down(n), second(n), up(n);
    for (int i = n - 1; i > 0; --i) {
        const int child = tour.preorder[i], v = tour.parent[child];
        second[v] = max(second[v], down[child] + 1);
        if (second[v] > down[v]) swap(second[v], down[v]);
    }
    for (int i = 1; i < n; ++i) {
        const int child = tour.preorder[i], v = tour.parent[child];
        up[child] = 1 + max(up[v], down[v] == down[child] + 1 ? second[v] : down[v]);
    }
    for (int v = 0; v < n; ++v) cout << max(down[v], up[v]) << '\n';
}

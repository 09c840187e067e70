// The best matching of each subtree, with its root allowed or not. O(n).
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
    vector<int> without(n), gain(n);  // the best with the root allowed is their sum
    for (int i = n - 1; i > 0; --i) {
        const int child = tour.preorder[i], v = tour.parent[child];
        without[v] += without[child] + gain[child];
        gain[v] = max(gain[v], 1 - gain[child]);
    }
    cout << without[0] + gain[0] << '\n';
}

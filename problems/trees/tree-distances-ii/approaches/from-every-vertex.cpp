// Searches the whole tree from each vertex. O(n^2).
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
    for (int v = 0; v < n; ++v) {
        const vector<int> depth = rt::euler_tour(tree, v).depth;
        cout << accumulate(depth.begin(), depth.end(), 0LL) << '\n';
    }
}

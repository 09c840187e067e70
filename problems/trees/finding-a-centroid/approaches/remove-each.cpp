// Roots the tree at each vertex in turn, and keeps the one whose largest piece is smallest. O(n^2).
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
    vector<int> largest(n);
    for (int v = 0; v < n; ++v) {
        const rt::EulerTour tour = rt::euler_tour(tree, v);
        for (const int child : tree[v]) largest[v] = max(largest[v], tour.subtree_size(child));
    }
    cout << min_element(largest.begin(), largest.end()) - largest.begin() + 1 << '\n';
}

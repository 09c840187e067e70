// Prints the first vertex whose children all have small subtrees.
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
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
    vector<bool> has_large_child(n);
    for (int v = 1; v < n; ++v) {
        if (tour.subtree_size(v) > n / 2) has_large_child[tour.parent[v]] = true;
    }
    int v = 0;
    while (has_large_child[v]) ++v;
    cout << v + 1 << '\n';
}

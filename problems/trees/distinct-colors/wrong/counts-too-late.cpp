// Prints the sizes of the sets at the end, when some have been swapped with their parents'.
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<set<int>> colors(n);
    for (auto& own : colors) {
        int color;
        cin >> color;
        own.insert(color);
    }
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    for (int i = n - 1; i > 0; --i) {
        const int v = tour.preorder[i], parent = tour.parent[v];
        if (colors[v].size() > colors[parent].size()) colors[v].swap(colors[parent]);
        colors[parent].insert(colors[v].begin(), colors[v].end());
    }
    for (const auto& own : colors) cout << own.size() << '\n';
}

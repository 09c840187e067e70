// Moves each child's set into its parent's, even if that is the smaller. O(n^2 log n).
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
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
    vector<size_t> answer(n);
    for (int i = n - 1; i >= 0; --i) {
        const int v = tour.preorder[i];
        answer[v] = colors[v].size();
        if (v != 0) colors[tour.parent[v]].merge(colors[v]);
    }
    for (const size_t different : answer) cout << different << '\n';
}

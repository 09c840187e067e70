// Renumbers the colors through a hash table before it merges. O(n^2) when they collide.
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    unordered_map<int, int> number;
    vector<set<int>> colors(n);
    for (int v = 0; v < n; ++v) {
        int color;
        cin >> color;
        if (!number.count(color)) number[color] = v;
        colors[v].insert(number[color]);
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
        const int v = tour.preorder[i], parent = tour.parent[v];
        answer[v] = colors[v].size();
        if (v == 0) break;
        if (colors[v].size() > colors[parent].size()) colors[v].swap(colors[parent]);
        colors[parent].merge(colors[v]);
    }
    for (const size_t different : answer) cout << different << '\n';
}

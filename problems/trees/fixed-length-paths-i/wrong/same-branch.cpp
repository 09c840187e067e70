// Counts and records each vertex in one pass, and so pairs vertices of the same branch.
#include <bits/stdc++.h>

#include "centroid_decomposition.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const auto pieces = rt::centroid_decomposition(tree);
    long long paths = 0;
    for (const int centroid : pieces.order) {
        map<int, int> seen{{0, 1}};
        for (const int start : tree[centroid]) {
            for (const auto& member : pieces.branch(tree, centroid, start)) {
                paths += seen[k - member.distance];
                ++seen[member.distance];
            }
        }
    }
    cout << paths << '\n';
}

// Centroid decomposition that wipes its whole table for each centroid. O(n^2).
#include <bits/stdc++.h>

#include "centroid_decomposition.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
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
    vector<long long> seen(n + 1);
    long long paths = 0;
    for (const int centroid : pieces.order) {
        fill(seen.begin(), seen.end(), 0);
        seen[0] = 1;
        for (const int start : tree[centroid]) {
            const auto members = pieces.branch(tree, centroid, start);
            for (const auto& member : members) {
                if (member.distance <= k) paths += seen[k - member.distance];
            }
            for (const auto& member : members) ++seen[member.distance];
        }
    }
    cout << paths << '\n';
}

// Pairs each branch with the earlier ones, and rebuilds their prefix sums every time. O(n^2).
#include <bits/stdc++.h>

#include "centroid_decomposition.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k1, k2;
    cin >> n >> k1 >> k2;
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
        vector<long long> seen{1}, closer;
        for (const int start : tree[centroid]) {
            const int reach = seen.size();
            closer.assign(reach + 1, 0);
            partial_sum(seen.begin(), seen.end(), closer.begin() + 1);
            for (const auto& member : pieces.branch(tree, centroid, start)) {
                const int d = member.distance;
                paths += closer[clamp(k2 - d + 1, 0, reach)] - closer[clamp(k1 - d, 0, reach)];
                if (d == static_cast<int>(seen.size())) seen.push_back(0);
                ++seen[d];
            }
        }
    }
    cout << paths << '\n';
}

// Counts each subtree's vertices at each depth or deeper, and merges the shorter list into the
// longer. O(n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "euler_tour.hpp"
using namespace std;

// A list has its deepest level first.
long long at_least(const vector<int>& levels, int depth) {
    return depth < static_cast<int>(levels.size()) ? levels.rbegin()[max(depth, 0)] : 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k1, k2;
    cin >> n >> k1 >> k2;
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
    }
    const rt::EulerTour tour = rt::euler_tour(rt::undirected_graph(n, edges));
    vector<vector<int>> levels(n, {1});  // by place
    long long paths = 0;
    for (int i = n - 1; i > 0; --i) {
        vector<int> shorter = std::move(levels[i]);
        vector<int>& longer = levels[tour.begin[tour.parent[tour.preorder[i]]]];
        shorter.push_back(shorter.back());  // now its depths count from the parent
        if (shorter.size() > longer.size()) shorter.swap(longer);
        const int reach = shorter.size();
        for (int d = 0; d < reach; ++d) {
            paths += (at_least(shorter, d) - at_least(shorter, d + 1)) *
                     (at_least(longer, k1 - d) - at_least(longer, k2 - d + 1));
        }
        for (int d = 0; d < reach; ++d) longer.rbegin()[d] += shorter.rbegin()[d];
    }
    cout << paths << '\n';
}

// Counts each subtree's vertices by depth, and merges the shorter list into the longer. O(n).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        --a, --b;
    }
    const rt::EulerTour tour = rt::euler_tour(rt::undirected_graph(n, edges));
    vector<vector<int>> levels(n, {1});  // by place, the deepest level first
    long long paths = 0;
    for (int i = n - 1; i > 0; --i) {
        vector<int> shorter = std::move(levels[i]);
        vector<int>& longer = levels[tour.begin[tour.parent[tour.preorder[i]]]];
        shorter.push_back(0);  // now its depths count from the parent
        if (shorter.size() > longer.size()) shorter.swap(longer);
        const int low = shorter.size(), high = longer.size();
        for (int d = 0; d < low && d <= k; ++d) {
            if (k - d < high) paths += 1LL * shorter.rbegin()[d] * longer.rbegin()[k - d];
        }
        for (int d = 0; d < low; ++d) longer.rbegin()[d] += shorter.rbegin()[d];
    }
    cout << paths << '\n';
}

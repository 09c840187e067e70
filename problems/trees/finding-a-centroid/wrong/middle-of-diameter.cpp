// Finds the center, the middle of a longest path, in place of a centroid.
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int deepest(const rt::EulerTour& tour) {
    return max_element(tour.depth.begin(), tour.depth.end()) - tour.depth.begin();
}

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
    const rt::EulerTour tour = rt::euler_tour(tree, deepest(rt::euler_tour(tree)));
    int v = deepest(tour);
    for (int steps = (tour.depth[v] + 1) / 2; steps > 0; --steps) v = tour.parent[v];
    cout << v + 1 << '\n';
}

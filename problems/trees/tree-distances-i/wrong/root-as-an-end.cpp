// Saves a search by taking vertex 1 and a vertex farthest from it for the two ends.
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
    const vector<int> from_root = rt::euler_tour(tree).depth;
    const int farthest = max_element(from_root.begin(), from_root.end()) - from_root.begin();
    const vector<int> from_farthest = rt::euler_tour(tree, farthest).depth;
    for (int v = 0; v < n; ++v) cout << max(from_root[v], from_farthest[v]) << '\n';
}

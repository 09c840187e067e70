// Subtracts both marks at the common ancestor, which leaves that vertex out.
#include <bits/stdc++.h>

#include "euler_tour.hpp"
#include "lowest_common_ancestor.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    const rt::LowestCommonAncestor ancestors(tour.parent);
    vector<int> marks(n);
    for (int a, b; cin >> a >> b;) {
        ++marks[a - 1];
        ++marks[b - 1];
        marks[ancestors.query(a - 1, b - 1)] -= 2;
    }
    for (int i = n - 1; i > 0; --i) marks[tour.parent[tour.preorder[i]]] += marks[tour.preorder[i]];
    for (const int through : marks) cout << through << '\n';
}

// An edge is crossed once if it parts a from b, and twice if it parts both from a coin. O(nq).
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, q;
    cin >> n >> q;
    vector<int> coins(n);  // in each subtree
    for (int& coin : coins) cin >> coin;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    for (int i = n - 1; i > 0; --i) coins[tour.parent[tour.preorder[i]]] += coins[tour.preorder[i]];
    for (int a, b; cin >> a >> b;) {
        int length = 0;
        for (int v = 1; v < n; ++v) {
            const int ends_below = tour.is_ancestor(v, a - 1) + tour.is_ancestor(v, b - 1);
            const int coins_across = ends_below == 0 ? coins[v] : coins[0] - coins[v];
            length += ends_below == 1 ? 1 : 2 * (coins_across > 0);
        }
        cout << length << '\n';
    }
}

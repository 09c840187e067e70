// Keeps each subtree's sum, and corrects the ancestors one by one. O(n q).
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> value(n);
    for (auto& x : value) cin >> x;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const rt::EulerTour tour = rt::euler_tour(tree);
    vector<long long> sum = value;
    for (int i = n - 1; i > 0; --i) sum[tour.parent[tour.preorder[i]]] += sum[tour.preorder[i]];
    for (int type, s; cin >> type >> s;) {
        --s;
        if (type == 1) {
            const long long old = value[s];
            cin >> value[s];
            for (int v = s; v != -1; v = tour.parent[v]) sum[v] += value[s] - old;
        } else {
            cout << sum[s] << '\n';
        }
    }
}

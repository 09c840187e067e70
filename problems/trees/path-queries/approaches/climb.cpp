// Climbs from s to the root for each question. O(n q).
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> value(n);
    for (int& x : value) cin >> x;
    vector<vector<int>> tree(n);
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        tree[a - 1].push_back(b - 1);
        tree[b - 1].push_back(a - 1);
    }
    const vector<int> parent = rt::euler_tour(tree).parent;
    for (int type, s; cin >> type >> s;) {
        if (type == 1) {
            cin >> value[s - 1];
        } else {
            long long sum = 0;
            for (int v = s - 1; v != -1; v = parent[v]) sum += value[v];
            cout << sum << '\n';
        }
    }
}

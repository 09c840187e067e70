// Adds x to the vertex's value, where it should replace it.
#include <bits/stdc++.h>

#include "euler_tour.hpp"
#include "fenwick.hpp"
using namespace std;

int main() {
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
    const rt::EulerTour tour = rt::euler_tour(tree);
    rt::Fenwick<long long> differences(n + 1);
    const auto add = [&](int v, int amount) {
        differences.add(tour.begin[v], amount);
        differences.add(tour.end[v], -amount);
    };
    for (int v = 0; v < n; ++v) add(v, value[v]);
    for (int type, s, x; cin >> type >> s;) {
        if (type == 1) {
            cin >> x;
            add(s - 1, x);
        } else {
            cout << differences.prefix(tour.begin[s - 1] + 1) << '\n';
        }
    }
}

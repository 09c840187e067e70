// Keeps the sums in 32 bits.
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
    rt::Fenwick<int> sums(n);
    for (int v = 0; v < n; ++v) sums.add(tour.begin[v], value[v]);
    for (int type, s, x; cin >> type >> s;) {
        --s;
        if (type == 1) {
            cin >> x;
            sums.add(tour.begin[s], x - exchange(value[s], x));
        } else {
            cout << sums.sum(tour.begin[s], tour.end[s]) << '\n';
        }
    }
}

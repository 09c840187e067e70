// Joins each weak component by a path, and adds a single flight if there is a cycle anywhere.
#include <bits/stdc++.h>

#include "topological_order.hpp"
#include "union_find.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> requests(n);
    rt::UnionFind parts(n);
    for (int a, b; cin >> a >> b;) {
        requests[a - 1].push_back(b - 1);
        parts.unite(a - 1, b - 1);
    }
    cout << n - parts.set_count() + (rt::topological_order(requests) ? 0 : 1) << '\n';
}

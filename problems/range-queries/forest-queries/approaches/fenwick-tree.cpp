// A two-dimensional Fenwick tree, which would also allow changes. O((n^2 + q) log^2 n).
#include <bits/stdc++.h>

#include "fenwick_2d.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    rt::Fenwick2D<int> trees(n, n);
    for (int y = 0; y < n; ++y) {
        string row;
        cin >> row;
        for (int x = 0; x < n; ++x) trees.add(y, x, row[x] == '*');
    }
    for (int top, left, bottom, right; cin >> top >> left >> bottom >> right;) {
        cout << trees.sum(top - 1, left - 1, bottom, right) << '\n';
    }
}

// Judges every change by the original map.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<int>> sums(n + 1, vector<int>(n + 1));
    vector<vector<bool>> has_tree(n + 1, vector<bool>(n + 1));
    const auto toggle = [&](int y, int x) {
        const int change = has_tree[y][x] ? -1 : 1;
        for (int i = y; i <= n; i += i & -i) {
            for (int j = x; j <= n; j += j & -j) sums[i][j] += change;
        }
    };
    const auto corner = [&](int y, int x) {
        int trees = 0;
        for (int i = y; i > 0; i -= i & -i) {
            for (int j = x; j > 0; j -= j & -j) trees += sums[i][j];
        }
        return trees;
    };
    for (int y = 1; y <= n; ++y) {
        string row;
        cin >> row;
        for (int x = 1; x <= n; ++x) {
            if (row[x - 1] == '*') toggle(y, x);
            has_tree[y][x] = row[x - 1] == '*';
        }
    }
    while (q--) {
        int type, top, left, bottom, right;
        cin >> type >> top >> left;
        if (type == 1) {
            toggle(top, left);
        } else {
            cin >> bottom >> right;
            cout << corner(bottom, right) - corner(top - 1, right) - corner(bottom, left - 1) +
                        corner(top - 1, left - 1)
                 << '\n';
        }
    }
}

// A fixed table of prefix sums for the first map, and the library's tree for the changes alone.
// O(n^2 + q log^2 n).
#include <bits/stdc++.h>

#include "fenwick_2d.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<string> rows(n);
    vector<vector<int>> initial(n + 1, vector<int>(n + 1));
    for (int y = 0; y < n; ++y) {
        cin >> rows[y];
        for (int x = 0, in_row = 0; x < n; ++x) {
            in_row += rows[y][x] == '*';
            initial[y + 1][x + 1] = initial[y][x + 1] + in_row;
        }
    }
    rt::Fenwick2D<int> changes(n, n);
    for (int type, y, x, bottom, right; cin >> type >> y >> x;) {
        --y;
        --x;
        if (type == 1) {
            rows[y][x] = rows[y][x] == '*' ? '.' : '*';
            changes.add(y, x, rows[y][x] == '*' ? 1 : -1);
        } else {
            cin >> bottom >> right;
            const int before =
                initial[bottom][right] - initial[y][right] - initial[bottom][x] + initial[y][x];
            cout << before + changes.sum(y, x, bottom, right) << '\n';
        }
    }
}

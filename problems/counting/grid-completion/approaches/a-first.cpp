// Counts the placements of the As with exactly t of them where an empty row meets an empty column.
// Each of those forbids one more cell to the Bs. O(n^2).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    int n;
    cin >> n;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    vector<int> row_has(n), column_has(n);  // 1 for A, 2 for B
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            const int bit = grid[r][c] == '.' ? 0 : grid[r][c] - 'A' + 1;
            row_has[r] |= bit;
            column_has[c] |= bit;
        }
    }
    int rows[4] = {}, columns[4] = {}, lone[4] = {};
    for (int r = 0; r < n; ++r) {
        ++rows[row_has[r]];
        ++columns[column_has[r]];
        for (int c = 0; c < n; ++c) lone[row_has[r] | column_has[c]] += grid[r][c] != '.';
    }
    const rt::Binomial<Mod> table(n);
    // A permutation of m that avoids f - 1 cells either avoids one more, or uses it.
    vector<vector<Mod>> avoiding(n + 1);
    for (int m = 0; m <= n; ++m) {
        avoiding[m].push_back(table.factorial(m));
        for (int f = 1; f <= m; ++f)
            avoiding[m].push_back(avoiding[m][f - 1] - avoiding[m - 1][f - 1]);
    }
    const auto rooks = [&](int height, int width, int count) {
        return table.choose(height, count) * table.choose(width, count) * table.factorial(count);
    };
    Mod total = 0;
    for (int t = 0; t <= min(rows[0], columns[0]); ++t) {
        const int inner = rows[2] - (columns[0] - t);  // As with a B in both row and column
        Mod ways = 0;
        for (int hit = 0; hit <= min(inner, lone[2]); ++hit) {
            ways += table.choose(lone[2], hit) *
                    rooks(rows[2] - hit, columns[2] - hit, inner - hit) * (hit % 2 ? -1 : 1);
        }
        ways *= rooks(rows[0], columns[0], t) * table.factorial(rows[0] - t) *
                table.factorial(columns[0] - t);
        total += ways * avoiding[rows[0] + rows[1]][lone[1] + t];
    }
    cout << total.value() << '\n';
}

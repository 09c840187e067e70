// Wants the pivot of column j in row j, so a free unknown uses up a row.
#include <bits/stdc++.h>

#include "modint.hpp"
using namespace std;

using Mint = rt::Mod1000000007;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<Mint>> a(n);
    for (auto& row : a) {
        for (int j = 0, value; j <= m && cin >> value; ++j) row.emplace_back(value);
    }
    for (int column = 0; column < min(n, m); ++column) {
        int found = column;
        while (found < n && a[found][column] == 0) ++found;
        if (found == n) continue;
        swap(a[column], a[found]);
        const Mint scale = a[column][column].inverse();
        for (Mint& value : a[column]) value *= scale;
        for (int i = 0; i < n; ++i) {
            const Mint times = a[i][column];
            for (int j = column; j <= m && i != column; ++j) a[i][j] -= times * a[column][j];
        }
    }
    for (int i = 0; i < n; ++i) {
        if (a[i][m] == 0 || (i < m && a[i][i] != 0)) continue;
        cout << "-1\n";
        return 0;
    }
    for (int j = 0; j < m; ++j) cout << (j < n ? a[j][m].value() : 0) << " \n"[j == m - 1];
}

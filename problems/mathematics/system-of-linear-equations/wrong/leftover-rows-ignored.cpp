// Reads a solution off the pivot rows, and never checks the other rows.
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
    vector<int> row_of(m, -1);
    for (int column = 0, top = 0; column < m; ++column) {
        int found = top;
        while (found < n && a[found][column] == 0) ++found;
        if (found == n) continue;
        swap(a[top], a[found]);
        const Mint scale = a[top][column].inverse();
        for (Mint& value : a[top]) value *= scale;
        for (int i = 0; i < n; ++i) {
            const Mint times = a[i][column];
            for (int j = column; j <= m && i != top; ++j) a[i][j] -= times * a[top][j];
        }
        row_of[column] = top++;
    }
    for (const int row : row_of) cout << (row < 0 ? 0 : a[row][m].value()) << ' ';
    cout << '\n';
}

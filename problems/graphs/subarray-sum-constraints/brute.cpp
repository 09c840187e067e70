// Brute force: Gauss-Jordan elimination on the equations as they stand. Rows of consecutive ones
// make a totally unimodular matrix, so every pivot is 1 or -1 and nothing needs dividing.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 100 || m > 1000);
    vector<valarray<long long>> rows(m, valarray<long long>(n + 1));
    for (auto& row : rows) {
        int l, r;
        cin >> l >> r >> row[n];
        for (int i = l - 1; i < r; ++i) row[i] = 1;
    }
    vector<int> pivot(m, n);
    for (int i = 0; i < m; ++i) {
        for (int column = n - 1; column >= 0; --column) {
            if (rows[i][column] != 0) pivot[i] = column;
        }
        const long long lead = rows[i][pivot[i]];
        if (pivot[i] == n && lead != 0) {
            cout << "NO\n";
            return 0;
        }
        rows[i] *= lead;
        for (int other = 0; other < m; ++other) {
            const long long factor = rows[other][pivot[i]];
            if (other != i) rows[other] -= rows[i] * factor;
        }
    }
    vector<long long> x(n + 1);
    for (int i = 0; i < m; ++i) x[pivot[i]] = rows[i][n];
    cout << "YES\n";
    for (int i = 0; i < n; ++i) cout << x[i] << ' ';
    cout << '\n';
}

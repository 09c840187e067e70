// Brute force: solves every square part of the system by Cramer's rule, with the other unknowns 0,
// and tries the result on all the equations. If there is a solution, one has this form.
#include <bits/stdc++.h>

#include "brute.hpp"

#include "modint.hpp"
using namespace std;

using Mint = rt::Mod1000000007;

int n, m;
Mint a[5][6];

// Of the rows and columns in two masks, with b in place of the column `replaced`.
Mint determinant(unsigned rows, unsigned columns, int replaced) {
    if (rows == 0) return 1;
    Mint sum = 0, sign = 1;
    for (int j = 0; j < m; ++j) {
        if (!(columns >> j & 1)) continue;
        const Mint entry = a[countr_zero(rows)][j == replaced ? m : j];
        sum += sign * entry * determinant(rows & (rows - 1), columns ^ 1U << j, replaced);
        sign = -sign;
    }
    return sum;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n > 5 || m > 5);
    for (int i = 0; i < n; ++i) {
        for (int j = 0, value; j <= m && cin >> value; ++j) a[i][j] = value;
    }
    for (unsigned rows = 0; rows < 1U << n; ++rows) {
        for (unsigned columns = 0; columns < 1U << m; ++columns) {
            if (popcount(rows) != popcount(columns)) continue;
            const Mint whole = determinant(rows, columns, -1);
            if (whole == 0) continue;
            vector<Mint> x(m);
            for (int j = 0; j < m; ++j) {
                if (columns >> j & 1) x[j] = determinant(rows, columns, j) / whole;
            }
            int holding = 0;
            for (int i = 0; i < n; ++i)
                holding += inner_product(x.begin(), x.end(), a[i], Mint(0)) == a[i][m];
            if (holding < n) continue;
            for (int j = 0; j < m; ++j) cout << x[j].value() << " \n"[j == m - 1];
            return 0;
        }
    }
    cout << "-1\n";
}

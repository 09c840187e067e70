// The library's Gauss-Jordan elimination, on the unknowns in reverse order, so that it leaves other
// unknowns free than the solution does. O(n m min(n, m)).
#include <bits/stdc++.h>

#include "gaussian_elimination.hpp"
#include "modint.hpp"
using namespace std;

using Mint = rt::Mod1000000007;

int main() {
    ios::sync_with_stdio(false);
    int n, m, value;
    cin >> n >> m;
    rt::Matrix<Mint> a(n, m);
    vector<Mint> b(n);
    for (int i = 0; i < n; ++i) {
        for (int j = m - 1; j >= 0 && cin >> value; --j) a[i][j] = value;
        cin >> value;
        b[i] = value;
    }
    if (const auto x = rt::solve_linear(a, b)) {
        for (int j = m - 1; j >= 0; --j) cout << (*x)[j].value() << " \n"[j == 0];
    } else {
        cout << "-1\n";
    }
}

// Subtracts and takes %, which leaves some of the printed numbers negative.
#include <bits/stdc++.h>
using namespace std;

using Number = long long;
constexpr Number kMod = 1'000'000'007;

Number inverse(Number base) {
    Number result = 1;
    for (int exponent = kMod - 2; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % kMod;
        base = base * base % kMod;
    }
    return result;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<Number>> a(n, vector<Number>(m + 1));
    for (auto& row : a) {
        for (Number& value : row) cin >> value;
    }
    vector<int> pivots;  // the column of each used row
    for (int column = 0; column <= m; ++column) {
        const int top = pivots.size();
        int found = top;
        while (found < n && a[found][column] == 0) ++found;
        if (found == n) continue;
        if (column == m) {  // a row says that 0 = b
            cout << "-1\n";
            return 0;
        }
        swap(a[top], a[found]);
        const Number scale = inverse(a[top][column]);
        for (Number& value : a[top]) value = value * scale % kMod;
        for (int i = top + 1; i < n; ++i) {
            const Number times = a[i][column];
            for (int j = column; j <= m; ++j) a[i][j] = (a[i][j] - times * a[top][j]) % kMod;
        }
        pivots.push_back(column);
    }
    vector<Number> x(m);
    for (int i = pivots.size(); i--;) {
        Number value = a[i][m];
        for (int j = pivots[i] + 1; j < m; ++j) value = (value - a[i][j] * x[j]) % kMod;
        x[pivots[i]] = value;
    }
    for (int j = 0; j < m; ++j) cout << x[j] << " \n"[j == m - 1];
}

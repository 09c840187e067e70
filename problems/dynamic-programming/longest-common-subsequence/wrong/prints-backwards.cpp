// Prints the values in the order in which the trace finds them.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> a(n + 1), b(m + 1);
    for (int i = 1; i <= n; ++i) cin >> a[i];
    for (int j = 1; j <= m; ++j) cin >> b[j];
    vector<vector<int>> best(n + 1, vector<int>(m + 1));
    for (int i = 1; i <= n; ++i) {
        for (int j = 1; j <= m; ++j)
            best[i][j] = max({best[i - 1][j - 1] + (a[i] == b[j]), best[i - 1][j], best[i][j - 1]});
    }
    cout << best[n][m] << '\n';
    for (; best[n][m] > 0; --n, --m) {
        while (best[n - 1][m] == best[n][m]) --n;
        while (best[n][m - 1] == best[n][m]) --m;
        cout << a[n] << ' ';
    }
}

// Static Range Minimum Queries: a sparse table. O(n log n + q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    // least[k][i] is the minimum of the 2^k values that start at index i, counted from 0.
    vector<vector<int>> least(__lg(n) + 1, vector<int>(n));
    for (int& x : least[0]) cin >> x;
    for (int k = 0; k < __lg(n); ++k) {
        for (int i = 0; i + (2 << k) <= n; ++i) {
            least[k + 1][i] = min(least[k][i], least[k][i + (1 << k)]);
        }
    }
    while (q--) {
        int a, b;
        cin >> a >> b;
        const int k = __lg(b - a + 1);
        cout << min(least[k][a - 1], least[k][b - (1 << k)]) << '\n';
    }
}

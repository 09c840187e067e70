// Company Queries I: binary lifting, with one jump for each bit of k. O((n + q) log n).
#include <bits/stdc++.h>
using namespace std;

constexpr int kLevels = 18;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<int>> up(kLevels, vector<int>(n + 1));  // 2^j levels above v; 0 is nobody
    for (int v = 2; v <= n; ++v) cin >> up[0][v];
    for (int j = 1; j < kLevels; ++j) {
        for (int v = 1; v <= n; ++v) up[j][v] = up[j - 1][up[j - 1][v]];
    }
    while (q--) {
        int x, k;
        cin >> x >> k;
        for (int j = 0; j < kLevels; ++j) {
            if (k >> j & 1) x = up[j][x];
        }
        cout << (x == 0 ? -1 : x) << '\n';
    }
}

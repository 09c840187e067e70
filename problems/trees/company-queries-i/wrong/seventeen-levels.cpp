// Has jumps of up to 2^16 only, and so ignores the highest bit of a large k.
#include <bits/stdc++.h>
using namespace std;

constexpr int kLevels = 17;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<int>> up(kLevels, vector<int>(n + 1));
    for (int v = 2; v <= n; ++v) {
        cin >> up[0][v];
        for (int j = 1; j < kLevels; ++j) up[j][v] = up[j - 1][up[j - 1][v]];
    }
    for (int x, k; cin >> x >> k;) {
        for (int j = 0; j < kLevels; ++j) {
            if (k >> j & 1) x = up[j][x];
        }
        cout << (x == 0 ? -1 : x) << '\n';
    }
}

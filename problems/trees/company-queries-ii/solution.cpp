// Company Queries II: level the two vertices, then jump while they stay apart. O((n + q) log n).
#include <bits/stdc++.h>
using namespace std;

constexpr int kLevels = 18;

vector<vector<int>> up;  // up[j][v] is 2^j levels above v, or 0 past the root
vector<int> depth;

int lowest_common_ancestor(int a, int b) {
    if (depth[a] < depth[b]) swap(a, b);
    const int gap = depth[a] - depth[b];
    for (int j = 0; j < kLevels; ++j) {
        if (gap >> j & 1) a = up[j][a];
    }
    if (a == b) return a;
    for (int j = kLevels - 1; j >= 0; --j) {
        if (up[j][a] == up[j][b]) continue;
        a = up[j][a];
        b = up[j][b];
    }
    return up[0][a];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    up.assign(kLevels, vector<int>(n + 1));
    depth.resize(n + 1);
    for (int v = 2; v <= n; ++v) {
        cin >> up[0][v];
        depth[v] = depth[up[0][v]] + 1;
    }
    for (int j = 1; j < kLevels; ++j) {
        for (int v = 1; v <= n; ++v) up[j][v] = up[j - 1][up[j - 1][v]];
    }
    while (q--) {
        int a, b;
        cin >> a >> b;
        cout << lowest_common_ancestor(a, b) << '\n';
    }
}

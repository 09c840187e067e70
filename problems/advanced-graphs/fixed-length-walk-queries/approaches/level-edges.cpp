// Uses ordinary distances alone. A walk whose parity differs from the distance's must use an edge
// whose ends are equally far from the start, so each such end is tried. O(n (n + m + q)).
#include <bits/stdc++.h>
using namespace std;

constexpr int kWidth = 2512;  // a fixed multiple of 16, so that the scan is vectorised
constexpr short kFar = 10'000;
short apart[kWidth][kWidth], detour[kWidth][kWidth];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    vector<pair<int, int>> edges(m);
    vector<vector<int>> from(n + 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        from[a].push_back(b);
        from[b].push_back(a);
    }
    for (int start = 1; start <= n; ++start) {
        short* const steps = apart[start];
        fill_n(steps, kWidth, kFar);
        fill_n(detour[start], kWidth, kFar);
        steps[start] = 0;
        vector<int> order{start};
        for (int i = 0; i < n; ++i) {
            for (const int to : from[order[i]]) {
                if (steps[to] != kFar) continue;
                steps[to] = static_cast<short>(steps[order[i]] + 1);
                order.push_back(to);
            }
        }
        for (const auto& [a, b] : edges) {
            if (steps[a] != steps[b]) continue;
            detour[start][a] = detour[start][b] = static_cast<short>(steps[a] + 1);
        }
    }
    for (int a, b, x; q-- && cin >> a >> b >> x;) {
        short best = apart[a][b];
        if ((x - best) % 2 != 0) {
            best = kFar;
            for (int via = 0; via < kWidth; ++via) {
                best = min(best, static_cast<short>(detour[a][via] + apart[b][via]));
            }
        }
        cout << (best < kFar && best <= x ? "YES\n" : "NO\n");
    }
}

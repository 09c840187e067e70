// Writes each constraint as two inequalities, and solves them with Bellman-Ford. O(n m).
#include <bits/stdc++.h>
using namespace std;

struct Edge {
    int from, to, rise;  // prefix[to] <= prefix[from] + rise
};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<Edge> edges;
    while (m--) {
        int l, r, s;
        cin >> l >> r >> s;
        edges.push_back({l - 1, r, s});
        edges.push_back({r, l - 1, -s});
    }
    vector<long long> prefix(n + 1);
    bool changed = true;
    for (int round = 0; round <= n && changed; ++round) {
        changed = false;
        for (const auto& [from, to, rise] : edges) {
            if (prefix[to] <= prefix[from] + rise) continue;
            prefix[to] = prefix[from] + rise;
            changed = true;
        }
    }
    if (changed) {
        cout << "NO\n";
        return 0;
    }
    cout << "YES\n";
    for (int i = 1; i <= n; ++i) cout << prefix[i] - prefix[i - 1] << ' ';
    cout << '\n';
}

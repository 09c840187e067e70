// Even Outdegree Edges: an odd vertex turns round the edge to its parent. O(n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> edges(m);
    vector<vector<pair<int, int>>> graph(n + 1);  // neighbour and edge
    vector<int> odd(n + 1), seen(n + 1);
    for (int i = 0; i < m; ++i) {
        auto& [a, b] = edges[i];
        cin >> a >> b;
        graph[a].emplace_back(b, i);
        graph[b].emplace_back(a, i);
        odd[a] ^= 1;
    }
    const auto fix_below = [&](const auto& self, int v) -> void {
        seen[v] = true;
        for (const auto& [child, edge] : graph[v]) {
            if (seen[child]) continue;
            self(self, child);
            if (!odd[child]) continue;
            swap(edges[edge].first, edges[edge].second);
            odd[v] ^= 1;
        }
    };
    for (int root = 1; root <= n; ++root) {
        if (seen[root]) continue;
        fix_below(fix_below, root);
        if (odd[root]) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
    }
    for (const auto& [a, b] : edges) cout << a << ' ' << b << '\n';
}

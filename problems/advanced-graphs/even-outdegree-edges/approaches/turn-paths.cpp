// Pairs off the odd vertices, and turns round a path for each pair. O(n (n + m)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> edges(m);
    vector<vector<pair<int, int>>> graph(n + 1);  // neighbour and edge
    vector<int> odd(n + 1);
    for (int i = 0; i < m; ++i) {
        auto& [a, b] = edges[i];
        cin >> a >> b;
        graph[a].emplace_back(b, i);
        graph[b].emplace_back(a, i);
        odd[a] ^= 1;
    }
    for (int start = 1; start <= n; ++start) {
        if (!odd[start]) continue;
        odd[start] = 0;
        vector<int> parent(n + 1), via(n + 1), order{start};
        parent[start] = start;
        for (size_t i = 0; i < order.size(); ++i) {
            for (const auto& [next, edge] : graph[order[i]]) {
                if (parent[next] != 0) continue;
                parent[next] = order[i];
                via[next] = edge;
                order.push_back(next);
            }
        }
        const auto partner = find_if(order.begin(), order.end(), [&](int v) { return odd[v]; });
        if (partner == order.end()) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        odd[*partner] = 0;
        for (int v = *partner; v != start; v = parent[v])
            swap(edges[via[v]].first, edges[via[v]].second);
    }
    for (const auto& [a, b] : edges) cout << a << ' ' << b << '\n';
}

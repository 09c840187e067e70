// Graph Girth: a search from a vertex of the shortest cycle meets itself across it. O(n (n + m)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> graph(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    int girth = INT_MAX;
    for (int start = 1; start <= n; ++start) {
        vector<int> dist(n + 1, -1), order = {start};
        dist[start] = 0;
        for (size_t i = 0; i < order.size(); ++i) {
            const int u = order[i];
            if (2 * dist[u] + 1 >= girth) break;
            for (const int v : graph[u]) {
                if (dist[v] == -1) {
                    dist[v] = dist[u] + 1;
                    order.push_back(v);
                } else if (dist[v] >= dist[u]) {
                    girth = min(girth, dist[u] + dist[v] + 1);
                }
            }
        }
    }
    cout << (girth == INT_MAX ? -1 : girth) << '\n';
}

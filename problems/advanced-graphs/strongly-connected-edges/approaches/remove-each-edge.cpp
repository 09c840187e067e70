// Looks for a bridge by searching the graph again without each edge. O(m (n + m)).
#include <bits/stdc++.h>
using namespace std;

vector<vector<pair<int, int>>> graph;  // neighbour and edge
vector<pair<int, int>> directed;
vector<int> depth;

// Directs the edges that it meets, and returns the number of vertices that it finds.
int explore(int v, int removed) {
    int found = 1;
    for (const auto& [next, edge] : graph[v]) {
        if (edge == removed) continue;
        if (depth[next] == 0) {
            depth[next] = depth[v] + 1;
            directed[edge] = {v, next};
            found += explore(next, removed);
        } else if (depth[next] < depth[v] - 1) {
            directed[edge] = {v, next};
        }
    }
    return found;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    graph.resize(n + 1);
    directed.resize(m);
    for (int edge = 0; edge < m; ++edge) {
        int a, b;
        cin >> a >> b;
        graph[a].emplace_back(b, edge);
        graph[b].emplace_back(a, edge);
    }
    for (int removed = 0; removed <= m; ++removed) {  // the last search removes nothing
        depth.assign(n + 1, 0);
        depth[1] = 1;
        if (explore(1, removed) < n) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
    }
    for (const auto& [a, b] : directed) cout << a << ' ' << b << '\n';
}

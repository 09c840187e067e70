// Finds the distances to n with Dijkstra's algorithm, then walks downhill from 1. O(n + m log m).
#include <bits/stdc++.h>

#include "dijkstra.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    rt::WeightedGraph graph(n + 1);
    for (int a, b; cin >> a >> b;) {
        graph[a].push_back({b, 1});
        graph[b].push_back({a, 1});
    }
    const auto to_go = rt::dijkstra(graph, n).distance;
    if (to_go[1] == rt::kUnreachable) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    cout << to_go[1] + 1 << "\n1";
    for (int at = 1; at != n; cout << ' ' << at) {
        const auto nearer = [&](const auto& edge) { return to_go[edge.to] < to_go[at]; };
        at = find_if(graph[at].rbegin(), graph[at].rend(), nearer)->to;
    }
    cout << '\n';
}

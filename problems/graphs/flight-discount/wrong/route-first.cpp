// Finds the cheapest route at full prices, and then halves its dearest flight.
#include <bits/stdc++.h>

#include "dijkstra.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    rt::WeightedGraph graph(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) graph[a].push_back({b, c});
    const auto [cost, parent] = rt::dijkstra(graph, 1);
    long long dearest = 0;
    for (int city = n; city != 1; city = parent[city]) {
        dearest = max(dearest, cost[city] - cost[parent[city]]);
    }
    cout << cost[n] - dearest + dearest / 2 << '\n';
}

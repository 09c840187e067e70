// Halves each flight in turn, and searches again. O(m (n + m log m)).
#include <bits/stdc++.h>

#include "dijkstra.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    rt::WeightedGraph graph(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) graph[a].push_back({b, c});
    long long best = LLONG_MAX;
    for (auto& flights : graph) {
        for (auto& flight : flights) {
            const long long price = exchange(flight.weight, flight.weight / 2);
            best = min(best, rt::dijkstra(graph, 1).distance[n]);
            flight.weight = price;
        }
    }
    cout << best << '\n';
}

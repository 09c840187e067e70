// A new search for every question. O(q m log m).
#include <bits/stdc++.h>

#include "dijkstra.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    rt::WeightedGraph graph(n + 1);
    for (int a, b, c; m-- && cin >> a >> b >> c;) {
        graph[a].push_back({b, c});
        graph[b].push_back({a, c});
    }
    for (int a, b; cin >> a >> b;) {
        const long long length = rt::dijkstra(graph, a).distance[b];
        cout << (length == rt::kUnreachable ? -1 : length) << '\n';
    }
}

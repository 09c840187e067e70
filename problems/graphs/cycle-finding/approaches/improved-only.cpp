// The library's search, in which a round scans only the vertices that have just improved.
// O(n (n + m)).
#include <bits/stdc++.h>

#include "bellman_ford.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    rt::WeightedGraph graph(n);
    for (int a, b, c; cin >> a >> b >> c;) graph[a - 1].push_back({b - 1, c});
    const vector<int> cycle = rt::negative_cycle(graph);
    if (cycle.empty()) {
        cout << "NO\n";
        return 0;
    }
    cout << "YES\n";
    for (const int vertex : cycle) cout << vertex + 1 << ' ';
    cout << cycle[0] + 1 << '\n';
}

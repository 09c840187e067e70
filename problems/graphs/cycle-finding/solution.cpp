// Cycle Finding: Bellman-Ford from all vertices at once; a change in round n shows a cycle. O(n m).
#include <bits/stdc++.h>
using namespace std;

struct Edge {
    int from, to, weight;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Edge> edges(m);
    for (auto& [from, to, weight] : edges) cin >> from >> to >> weight;
    vector<long long> best(n + 1);
    vector<int> parent(n + 1);
    int changed = 0;
    for (int round = 0; round < n; ++round) {
        changed = 0;
        for (const auto& [from, to, weight] : edges) {
            if (best[from] + weight >= best[to]) continue;
            best[to] = best[from] + weight;
            parent[to] = from;
            changed = to;
        }
    }
    if (changed == 0) {
        cout << "NO\n";
        return 0;
    }
    int start = changed;
    for (int step = 0; step < n; ++step) start = parent[start];
    vector<int> cycle{start};
    while (parent[cycle.back()] != start) cycle.push_back(parent[cycle.back()]);
    reverse(cycle.begin(), cycle.end());
    cout << "YES\n" << start;
    for (const int vertex : cycle) cout << ' ' << vertex;
    cout << '\n';
}

// Keeps the weights of walks in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, changed = 0;
    cin >> n >> m;
    vector<array<int, 3>> edges(m);
    for (auto& [a, b, c] : edges) cin >> a >> b >> c;
    vector<int> best(n + 1), parent(n + 1);
    for (int round = 0; round < n; ++round) {
        changed = 0;
        for (const auto& [a, b, c] : edges) {
            if (best[a] + c >= best[b]) continue;
            best[b] = best[a] + c;
            parent[changed = b] = a;
        }
    }
    cout << (changed == 0 ? "NO\n" : "YES\n");
    if (changed == 0) return 0;
    for (int step = 0; step < n; ++step) changed = parent[changed];
    vector<int> cycle{changed, parent[changed]};
    while (cycle.back() != changed) cycle.push_back(parent[cycle.back()]);
    for (; !cycle.empty(); cycle.pop_back()) cout << cycle.back() << ' ';
}

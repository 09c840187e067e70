// Directs each edge the way in which a depth-first search first tries it, then searches the result
// backwards from vertex 1. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> graph[100'001];  // neighbour and edge
vector<int> entering[100'001];
bool seen[100'001], directed[200'000], gets_back[100'001];

void direct(int v) {
    seen[v] = true;
    for (const auto& [to, edge] : graph[v]) {
        if (exchange(directed[edge], true)) continue;
        entering[to].push_back(v);
        if (!seen[to]) direct(to);
    }
}

int count_backwards(int v) {
    if (exchange(gets_back[v], true)) return 0;
    int found = 1;
    for (const int from : entering[v]) found += count_backwards(from);
    return found;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int edge = 0; edge < m; ++edge) {
        int a, b;
        cin >> a >> b;
        graph[a].emplace_back(b, edge);
        graph[b].emplace_back(a, edge);
    }
    direct(1);
    if (count_backwards(1) < n) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int v = 1; v <= n; ++v) {
        for (const int from : entering[v]) cout << from << ' ' << v << '\n';
    }
}

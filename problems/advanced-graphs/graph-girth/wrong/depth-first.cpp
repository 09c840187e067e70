// Measures only the cycles that one back edge closes in a depth-first search.
#include <bits/stdc++.h>
using namespace std;

vector<int> graph[2501];
int depth[2501], girth = INT_MAX;

void descend(int u) {
    for (const int v : graph[u]) {
        if (depth[v] == 0) {
            depth[v] = depth[u] + 1;
            descend(v);
        } else if (depth[v] < depth[u] - 1) {
            girth = min(girth, depth[u] - depth[v] + 1);
        }
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) {
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    for (int root = 1; root <= n; ++root) {
        if (depth[root] != 0) continue;
        depth[root] = 1;
        descend(root);
    }
    cout << (girth == INT_MAX ? -1 : girth) << '\n';
}

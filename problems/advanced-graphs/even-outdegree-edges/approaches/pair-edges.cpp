// Splits the edges into pairs that leave a common vertex. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<int> graph[100'001];
int depth[100'001];
vector<pair<int, int>> directed;

// Pairs the free edges that lead down from v. Tells whether that took the edge to the parent too.
bool pair_up(int v, int parent) {
    depth[v] = depth[parent] + 1;
    int taken = 0;
    for (const int to : graph[v]) {
        if (depth[to] == 0 ? pair_up(to, v) : depth[to] < depth[v]) continue;
        directed.emplace_back(v, to);
        ++taken;
    }
    if (taken % 2 == 1) directed.emplace_back(v, parent);
    return taken % 2 == 1;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) {
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    for (int root = 1; root <= n; ++root) {
        if (depth[root] == 0 && pair_up(root, 0)) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
    }
    for (const auto& [a, b] : directed) cout << a << ' ' << b << '\n';
}

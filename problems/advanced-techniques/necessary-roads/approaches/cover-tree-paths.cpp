// Takes a breadth-first tree. Each other road covers the tree path between its ends, and
// union-find skips what is covered already. The uncovered roads are the bridges. O(m log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> edges(m);
    vector<vector<int>> roads(n + 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        roads[a].push_back(b);
        roads[b].push_back(a);
    }
    vector<int> parent(n + 1), depth(n + 1), order{1}, top(n + 1);
    depth[1] = 1;
    for (int i = 0; i < n; ++i) {
        for (const int to : roads[order[i]]) {
            if (depth[to] != 0) continue;
            parent[to] = order[i];
            depth[to] = depth[order[i]] + 1;
            order.push_back(to);
        }
    }
    iota(top.begin(), top.end(), 0);
    const auto highest = [&](int city) {
        while (top[city] != city) city = top[city] = top[top[city]];
        return city;
    };
    int left = n - 1;
    for (auto [a, b] : edges) {
        if (parent[a] == b || parent[b] == a) continue;
        for (; (a = highest(a)) != (b = highest(b)); --left) {
            if (depth[a] < depth[b]) swap(a, b);
            top[a] = parent[a];
        }
    }
    cout << left << '\n';
    for (int city = 2; city <= n; ++city) {
        if (top[city] == city) cout << city << ' ' << parent[city] << '\n';
    }
}

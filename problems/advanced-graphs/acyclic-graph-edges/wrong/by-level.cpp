// Directs each edge towards the deeper level of a search, and leaves one within a level as it is.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> edges(m);
    vector<vector<int>> graph(n + 1);
    for (auto& [a, b] : edges) {
        cin >> a >> b;
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    vector<int> place(n + 1);
    int found = 0;
    for (int start = 1; start <= n; ++start) {
        if (place[start]) continue;
        place[start] = ++found;
        vector<int> order = {start};
        for (size_t i = 0; i < order.size(); ++i) {
            const int v = order[i];
            for (const int to : graph[v]) {
                if (place[to]) continue;
                place[to] = place[v] + 1;
                order.push_back(to);
            }
        }
    }
    for (auto [a, b] : edges) {
        if (place[a] > place[b]) swap(a, b);
        cout << a << ' ' << b << '\n';
    }
}

// Mistake: a plain queue (SPFA), which goes on from a vertex each time that its cost falls.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> price(m);
    for (int& c : price) cin >> c;
    vector<vector<pair<int, int>>> graph(n + m);
    for (int company = 0; company < m; ++company) {
        int k;
        cin >> k;
        while (k--) {
            int city;
            cin >> city;
            graph[city - 1].emplace_back(n + company, price[company]);
            graph[n + company].emplace_back(city - 1, 0);
        }
    }
    vector<long long> cost(n + m, LLONG_MAX);
    vector<bool> waiting(n + m);
    queue<int> line;
    cost[0] = 0;
    for (line.push(0); !line.empty(); line.pop()) {
        const int from = line.front();
        waiting[from] = false;
        for (const auto& [to, fare] : graph[from]) {
            if (cost[from] + fare >= cost[to]) continue;
            cost[to] = cost[from] + fare;
            if (!waiting[to]) line.push(to);
            waiting[to] = true;
        }
    }
    for (int city = 0; city < n; ++city) cout << cost[city] << ' ';
    cout << '\n';
}

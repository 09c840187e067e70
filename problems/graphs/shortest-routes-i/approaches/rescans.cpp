// Dijkstra's algorithm that scans a city's flights for its outdated entries too. O(m^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> flights(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    vector<long long> best(n + 1, LLONG_MAX);
    priority_queue<pair<long long, int>> nearest;  // lengths are negated
    best[1] = 0;
    nearest.emplace(0, 1);
    while (!nearest.empty()) {
        const int city = nearest.top().second;
        nearest.pop();
        for (const auto& [to, c] : flights[city]) {
            if (best[city] + c >= best[to]) continue;
            best[to] = best[city] + c;
            nearest.emplace(-best[to], to);
        }
    }
    for (int city = 1; city <= n; ++city) cout << best[city] << ' ';
}

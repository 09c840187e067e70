// Shortest Routes I: Dijkstra's algorithm with a priority queue. O(n + m log m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> flights(n + 1);
    while (m--) {
        int a, b, c;
        cin >> a >> b >> c;
        flights[a].emplace_back(b, c);
    }
    vector<long long> best(n + 1, LLONG_MAX);
    using Entry = pair<long long, int>;  // length and city
    priority_queue<Entry, vector<Entry>, greater<>> nearest;
    best[1] = 0;
    nearest.emplace(0, 1);
    while (!nearest.empty()) {
        const auto [length, city] = nearest.top();
        nearest.pop();
        if (length > best[city]) continue;
        for (const auto& [to, c] : flights[city]) {
            if (length + c >= best[to]) continue;
            best[to] = length + c;
            nearest.emplace(best[to], to);
        }
    }
    for (int city = 1; city <= n; ++city) cout << best[city] << (city == n ? '\n' : ' ');
}

// Dijkstra's algorithm with one entry for each city, replaced when it improves. O(n + m log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> flights(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    vector<long long> best(n + 1, -1);
    best[1] = 0;
    for (set<pair<long long, int>> open{{0, 1}}; !open.empty(); open.erase(open.begin())) {
        const int city = open.begin()->second;
        for (const auto& [to, c] : flights[city]) {
            if (best[to] != -1 && best[to] <= best[city] + c) continue;
            open.erase({best[to], to});
            best[to] = best[city] + c;
            open.emplace(best[to], to);
        }
    }
    for (int city = 1; city <= n; ++city) cout << best[city] << ' ';
}

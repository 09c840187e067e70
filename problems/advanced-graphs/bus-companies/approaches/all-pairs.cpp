// Dijkstra's algorithm on the cities, with a ride for every pair that a company serves. O(K^2).
#include <bits/stdc++.h>
using namespace std;

using Cost = long long;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> price(m);
    for (int& c : price) cin >> c;
    vector<vector<int>> cities(m), companies(n + 1);
    for (int company = 0; company < m; ++company) {
        int k;
        cin >> k;
        cities[company].resize(k);
        for (int& city : cities[company]) {
            cin >> city;
            companies[city].push_back(company);
        }
    }
    vector<Cost> cost(n + 1, LLONG_MAX);
    cost[1] = 0;
    set<pair<Cost, int>> waiting = {{0, 1}};
    while (!waiting.empty()) {
        const auto [paid, city] = *waiting.begin();
        waiting.erase(waiting.begin());
        for (const int company : companies[city]) {
            for (const int to : cities[company]) {
                if (paid + price[company] >= cost[to]) continue;
                waiting.erase({cost[to], to});
                cost[to] = paid + price[company];
                waiting.emplace(cost[to], to);
            }
        }
    }
    for (int city = 1; city <= n; ++city) cout << cost[city] << ' ';
    cout << '\n';
}

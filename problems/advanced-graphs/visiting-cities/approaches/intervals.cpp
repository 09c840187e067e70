// A city of a cheapest route is certain if no other has its distance and no flight of such a route
// passes over that distance. O((n + m) log m).
#include <bits/stdc++.h>

#include "dijkstra.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    rt::WeightedGraph leaving(n), entering(n);
    for (int a, b, c; cin >> a >> b >> c;) {
        leaving[a - 1].push_back({b - 1, c});
        entering[b - 1].push_back({a - 1, c});
    }
    const auto head = rt::dijkstra(leaving, 0).distance;
    const auto tail = rt::dijkstra(entering, n - 1).distance;
    const long long best = tail[0];
    vector<pair<long long, int>> usable;
    for (int city = 0; city < n; ++city) {
        if (head[city] == best - tail[city]) usable.emplace_back(head[city], city);
    }
    sort(usable.begin(), usable.end());
    vector<int> certain;
    long long covered = 0;  // the greatest distance at which a flight from an earlier city lands
    for (size_t i = 0; i < usable.size(); ++i) {
        const auto [at, city] = usable[i];
        const bool alone =
            (i == 0 || usable[i - 1].first < at) && (at == best || at < usable[i + 1].first);
        if (alone && covered <= at) certain.push_back(city + 1);
        for (const auto& [to, price] : leaving[city]) {
            if (tail[to] == best - at - price) covered = max(covered, at + price);
        }
    }
    sort(certain.begin(), certain.end());
    cout << certain.size() << '\n';
    for (const int city : certain) cout << city << ' ';
    cout << '\n';
}

// Takes a city of a cheapest route for certain if no other such city has its distance.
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
    for (size_t i = 0; i < usable.size(); ++i) {
        const auto [at, city] = usable[i];
        const bool alone =
            (i == 0 || usable[i - 1].first < at) && (at == best || at < usable[i + 1].first);
        if (alone) certain.push_back(city + 1);
    }
    sort(certain.begin(), certain.end());
    cout << certain.size() << '\n';
    for (const int city : certain) cout << city << ' ';
    cout << '\n';
}

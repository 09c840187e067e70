// Finds the costs from city 1 and to city n, then tries the coupon on each flight. O(n + m log m).
#include <bits/stdc++.h>

#include "adjacency.hpp"
#include "dijkstra.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> flights, turned;
    for (int a, b, c; cin >> a >> b >> c;) {
        flights.emplace_back(a, b, c);
        turned.emplace_back(b, a, c);
    }
    const auto before = rt::dijkstra(rt::directed_graph(n + 1, flights), 1).distance;
    const auto after = rt::dijkstra(rt::directed_graph(n + 1, turned), n).distance;
    long long best = LLONG_MAX;
    for (const auto& [a, b, c] : flights) {
        if (before[a] == rt::kUnreachable || after[b] == rt::kUnreachable) continue;
        best = min(best, before[a] + c / 2 + after[b]);
    }
    cout << best << '\n';
}

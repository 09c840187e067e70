// Compares the number of cheapest routes through a city with the number of all, modulo both 2^64
// and 10^9 + 7.
#include <bits/stdc++.h>

#include "dijkstra.hpp"
using namespace std;

constexpr unsigned long long kPrime = 1'000'000'007;

struct Routes {
    long long price;
    unsigned long long wrapped, reduced;
};

vector<Routes> count_from(const rt::WeightedGraph& graph, int source) {
    const auto dist = rt::dijkstra(graph, source).distance;
    vector<Routes> routes;
    set<pair<long long, int>> order;
    for (int city = 0; city < int(graph.size()); ++city) {
        routes.push_back({dist[city], 0, 0});
        order.emplace(dist[city], city);
    }
    routes[source] = {0, 1, 1};
    for (const auto& [at, city] : order) {
        for (const auto& [to, price] : graph[city]) {
            if (at != dist[to] - price) continue;
            routes[to].wrapped += routes[city].wrapped;
            routes[to].reduced = (routes[to].reduced + routes[city].reduced) % kPrime;
        }
    }
    return routes;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    rt::WeightedGraph leaving(n), entering(n);
    for (int a, b, c; cin >> a >> b >> c;) {
        leaving[a - 1].push_back({b - 1, c});
        entering[b - 1].push_back({a - 1, c});
    }
    const auto head = count_from(leaving, 0), tail = count_from(entering, n - 1);
    const Routes all = tail[0];
    vector<int> certain;
    for (int v = 0; v < n; ++v) {
        if (head[v].price == all.price - tail[v].price &&
            head[v].wrapped * tail[v].wrapped == all.wrapped &&
            head[v].reduced * tail[v].reduced % kPrime == all.reduced) {
            certain.push_back(v + 1);
        }
    }
    cout << certain.size() << '\n';
    for (const int city : certain) cout << city << ' ';
    cout << '\n';
}

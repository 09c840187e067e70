// Dijkstra's algorithm with the k cheapest arrivals at each city. To keep the heap small, a city
// enters it with only the first arrival that it has not yet extended. O(k m (k + log(k m))).
#include <bits/stdc++.h>

#include "adjacency.hpp"
using namespace std;

struct City {
    int known = 0, settled = 0;
    long long arrivals[10] = {};  // in increasing order
};

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<tuple<int, int, int>> list(m);
    for (auto& [a, b, c] : list) cin >> a >> b >> c;
    const auto flights = rt::directed_graph(n + 1, list);
    vector<City> cities(n + 1);
    using Entry = pair<long long, int>;
    priority_queue<Entry, vector<Entry>, greater<>> cheapest;
    cities[1].known = 1;
    cheapest.emplace(0, 1);
    while (cities[n].settled < k) {
        const auto [price, city] = cheapest.top();
        cheapest.pop();
        City& here = cities[city];
        if (here.settled == here.known || here.arrivals[here.settled] != price) continue;
        if (++here.settled < here.known) cheapest.emplace(here.arrivals[here.settled], city);
        for (const auto& [to, c] : flights[city]) {
            auto& [known, settled, arrivals] = cities[to];
            if (known == k && price + c >= arrivals[k - 1]) continue;
            known = min(known + 1, k);
            int at = known - 1;
            for (; at > 0 && arrivals[at - 1] > price + c; --at) arrivals[at] = arrivals[at - 1];
            arrivals[at] = price + c;
            if (at == settled) cheapest.emplace(price + c, to);
        }
    }
    for (int i = 0; i < k; ++i) cout << cities[n].arrivals[i] << ' ';
}

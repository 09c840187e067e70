// As the solution, but finds the distances with a plain queue. O(nm).
#include <bits/stdc++.h>

#include "dijkstra.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    rt::WeightedGraph leaving(n), entering(n);
    while (m--) {
        int a, b, c;
        cin >> a >> b >> c;
        leaving[a - 1].push_back({b - 1, c});
        entering[b - 1].push_back({a - 1, c});
    }
    vector<long long> dist(n, rt::kUnreachable);
    vector<bool> queued(n);
    dist[0] = 0;
    queue<int> changed;
    for (changed.push(0); !changed.empty(); changed.pop()) {
        const int city = changed.front();
        queued[city] = false;
        for (const auto& [to, price] : leaving[city]) {
            if (dist[city] + price >= dist[to]) continue;
            dist[to] = dist[city] + price;
            if (!queued[to]) changed.push(to);
            queued[to] = true;
        }
    }
    set<pair<long long, int>, greater<>> frontier = {{dist[n - 1], n - 1}};
    vector<int> certain;
    while (!frontier.empty()) {
        const int city = frontier.begin()->second;
        frontier.erase(frontier.begin());
        if (frontier.empty()) certain.push_back(city + 1);
        for (const auto& [from, price] : entering[city]) {
            if (dist[from] == dist[city] - price) frontier.emplace(dist[from], from);
        }
    }
    sort(certain.begin(), certain.end());
    cout << certain.size() << '\n';
    for (const int city : certain) cout << city << ' ';
    cout << '\n';
}

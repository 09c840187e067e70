// Flight Discount: Dijkstra's algorithm on the states (city, coupon spent). O(n + m log m).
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
    vector<array<long long, 2>> best(n + 1, {LLONG_MAX, LLONG_MAX});
    using Entry = tuple<long long, int, bool>;
    priority_queue<Entry, vector<Entry>, greater<>> cheapest;
    const auto offer = [&](long long cost, int city, bool spent) {
        if (cost >= best[city][spent]) return;
        best[city][spent] = cost;
        cheapest.emplace(cost, city, spent);
    };
    offer(0, 1, false);
    while (!cheapest.empty()) {
        const auto [cost, city, spent] = cheapest.top();
        cheapest.pop();
        if (cost > best[city][spent]) continue;
        for (const auto& [to, price] : flights[city]) {
            offer(cost + price, to, spent);
            if (!spent) offer(cost + price / 2, to, true);
        }
    }
    cout << best[n][true] << '\n';
}

// Investigation: Dijkstra's algorithm that also sums up the cheapest routes. O(n + m log m).
#include <bits/stdc++.h>
using namespace std;

const int kModulus = 1'000'000'007;

struct Routes {
    long long price;
    int count, fewest, most;
};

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
    vector<Routes> best(n + 1, {LLONG_MAX, 0, 0, 0});
    using Entry = pair<long long, int>;  // price and city
    priority_queue<Entry, vector<Entry>, greater<>> cheapest;
    best[1] = {0, 1, 0, 0};
    cheapest.emplace(0, 1);
    while (!cheapest.empty()) {
        const auto [price, city] = cheapest.top();
        cheapest.pop();
        const Routes here = best[city];
        if (price > here.price) continue;
        for (const auto& [to, c] : flights[city]) {
            Routes& there = best[to];
            if (price + c < there.price) {
                there = {price + c, here.count, here.fewest + 1, here.most + 1};
                cheapest.emplace(there.price, to);
            } else if (price + c == there.price) {
                there.count = (there.count + here.count) % kModulus;
                there.fewest = min(there.fewest, here.fewest + 1);
                there.most = max(there.most, here.most + 1);
            }
        }
    }
    const auto [price, count, fewest, most] = best[n];
    cout << price << ' ' << count << ' ' << fewest << ' ' << most << '\n';
}

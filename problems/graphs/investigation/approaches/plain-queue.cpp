// Finds the prices by SPFA, then counts in the order of price. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> flights(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    vector<long long> price(n + 1, 1e18);
    vector<int> queued(n + 1), ways(n + 1), fewest(n + 1, n), most(n + 1), order(n);
    price[1] = 0;
    queue<int> waiting;
    for (waiting.push(1); !waiting.empty(); waiting.pop()) {
        const int a = waiting.front();
        queued[a] = false;
        for (const auto& [b, c] : flights[a]) {
            if (price[a] + c >= price[b]) continue;
            price[b] = price[a] + c;
            if (!exchange(queued[b], true)) waiting.push(b);
        }
    }
    iota(order.begin(), order.end(), 1);
    sort(order.begin(), order.end(), [&](int a, int b) { return price[a] < price[b]; });
    ways[1] = 1;
    fewest[1] = 0;
    for (const int a : order) {
        for (const auto& [b, c] : flights[a]) {
            if (price[a] + c != price[b]) continue;
            ways[b] = (ways[b] + ways[a]) % 1'000'000'007;
            fewest[b] = min(fewest[b], fewest[a] + 1);
            most[b] = max(most[b], most[a] + 1);
        }
    }
    cout << price[n] << ' ' << ways[n] << ' ' << fewest[n] << ' ' << most[n] << '\n';
}

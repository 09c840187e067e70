// Flight Routes: each route is an earlier one with one more detour from the cheapest way to n.
// O(m log m + k (n + m log k)).
#include <bits/stdc++.h>
using namespace std;

using Entry = pair<long long, int>;  // price and city

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<vector<pair<int, int>>> entering(n + 1);
    while (m--) {
        int a, b, c;
        cin >> a >> b >> c;
        entering[b].emplace_back(a, c);
    }

    vector<long long> rest(n + 1, LLONG_MAX);  // the lowest price from each city to n
    priority_queue<Entry, vector<Entry>, greater<>> nearest;
    rest[n] = 0;
    nearest.emplace(0, n);
    while (!nearest.empty()) {
        const auto [price, city] = nearest.top();
        nearest.pop();
        if (price > rest[city]) continue;
        for (const auto& [from, c] : entering[city]) {
            if (price + c >= rest[from]) continue;
            rest[from] = price + c;
            nearest.emplace(rest[from], from);
        }
    }

    vector<int> usual(n + 1);              // stays 0 in city n
    vector<vector<Entry>> detours(n + 1);  // with their extra costs
    for (int to = 1; to <= n; ++to) {
        if (rest[to] == LLONG_MAX) continue;
        for (const auto& [from, c] : entering[to]) {
            const long long extra = c + rest[to] - rest[from];
            if (extra == 0 && usual[from] == 0) {
                usual[from] = to;
            } else {
                detours[from].emplace_back(extra, to);
            }
        }
    }

    multiset<Entry> routes{{rest[1], 1}};
    while (k--) {
        const auto [price, start] = *routes.begin();
        routes.erase(routes.begin());
        cout << price << (k == 0 ? '\n' : ' ');
        for (int city = start; city != 0; city = usual[city]) {
            for (const auto& [extra, to] : detours[city]) {
                routes.emplace(price + extra, to);
                if (static_cast<int>(routes.size()) > k) routes.erase(prev(routes.end()));
            }
        }
    }
}

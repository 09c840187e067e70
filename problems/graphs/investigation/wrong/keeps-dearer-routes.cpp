// Does not clear a city's numbers when a cheaper route to it turns up.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> flights(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    vector<long long> price(n + 1, LLONG_MAX);
    vector<int> ways(n + 1), fewest(n + 1, n), most(n + 1);
    price[1] = fewest[1] = 0;
    ways[1] = 1;
    for (set<pair<long long, int>> open{{0, 1}}; !open.empty(); open.erase(open.begin())) {
        const int a = open.begin()->second;
        for (const auto& [b, c] : flights[a]) {
            if (price[a] + c > price[b]) continue;
            open.erase({price[b], b});
            open.emplace(price[b] = price[a] + c, b);
            ways[b] = (ways[b] + ways[a]) % 1'000'000'007;
            fewest[b] = min(fewest[b], fewest[a] + 1);
            most[b] = max(most[b], most[a] + 1);
        }
    }
    cout << price[n] << ' ' << ways[n] << ' ' << fewest[n] << ' ' << most[n] << '\n';
}

// Keeps the arrivals in a set, which merges those with the same price.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<vector<pair<int, int>>> flights(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    vector<int> settled(n + 1);
    for (set<pair<long long, int>> open{{0, 1}}; !open.empty(); open.erase(open.begin())) {
        const auto [price, city] = *open.begin();
        if (++settled[city] > k) continue;
        if (city == n) cout << price << ' ';
        for (const auto& [to, c] : flights[city]) open.emplace(price + c, to);
    }
}

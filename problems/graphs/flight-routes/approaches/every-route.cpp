// Extends all beginnings of routes in the order of their price, however many reach one city.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<vector<pair<int, int>>> flights(n + 1);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    priority_queue<pair<long long, int>> cheapest;  // prices are negated
    for (cheapest.emplace(0, 1); k > 0;) {
        const auto [negated, city] = cheapest.top();
        cheapest.pop();
        if (city == n) cout << -negated << (--k == 0 ? '\n' : ' ');
        for (const auto& [to, c] : flights[city]) cheapest.emplace(negated - c, to);
    }
}

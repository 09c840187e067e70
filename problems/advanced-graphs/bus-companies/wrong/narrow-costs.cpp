// Keeps the costs in 32 bits.
#include <bits/stdc++.h>
using namespace std;

using Cost = unsigned;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> price(m);
    for (int& c : price) cin >> c;
    vector<vector<int>> cities(m), companies(n + 1);
    for (int company = 0; company < m; ++company) {
        int k;
        cin >> k;
        cities[company].resize(k);
        for (int& city : cities[company]) {
            cin >> city;
            companies[city].push_back(company);
        }
    }
    vector<Cost> cost(n + 1);
    vector<bool> settled(n + 1), boarded(m);
    priority_queue<pair<Cost, int>, vector<pair<Cost, int>>, greater<>> rides;
    const auto arrive = [&](int city, Cost paid) {
        if (settled[city]) return;
        settled[city] = true;
        cost[city] = paid;
        for (const int company : companies[city]) {
            if (!boarded[company]) rides.emplace(paid + price[company], company);
            boarded[company] = true;
        }
    };
    arrive(1, 0);
    while (!rides.empty()) {
        const auto [paid, company] = rides.top();
        rides.pop();
        for (const int city : cities[company]) arrive(city, paid);
    }
    for (int city = 1; city <= n; ++city) cout << cost[city] << ' ';
    cout << '\n';
}

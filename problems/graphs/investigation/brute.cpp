// Brute force: lists every route that repeats no city.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, steps;
vector<pair<int, int>> flights[41];
bool on_route[41];
map<long long, vector<int>> flights_at_price;

void fly(int city, long long price, int taken) {
    toolkit::give_up_if(++steps > 1'000'000);
    if (city == n) flights_at_price[price].push_back(taken);
    on_route[city] = true;
    for (const auto& [to, c] : flights[city]) {
        if (!on_route[to]) fly(to, price + c, taken + 1);
    }
    on_route[city] = false;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n > 40 || m > 100);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    fly(1, 0, 0);
    auto& [price, routes] = *flights_at_price.begin();
    sort(routes.begin(), routes.end());
    cout << price << ' ' << routes.size() << ' ' << routes.front() << ' ' << routes.back() << '\n';
}

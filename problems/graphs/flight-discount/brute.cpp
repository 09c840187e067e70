// Brute force: follows every route that repeats no city, and halves its dearest flight.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, steps;
vector<pair<int, int>> flights[41];
bool on_route[41];
long long best = LLONG_MAX;

void fly(int city, long long cost, int dearest) {
    toolkit::give_up_if(++steps > 3'000'000);
    if (city == n) best = min(best, cost - dearest + dearest / 2);
    on_route[city] = true;
    for (const auto& [to, price] : flights[city]) {
        if (!on_route[to]) fly(to, cost + price, max(dearest, price));
    }
    on_route[city] = false;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n > 40 || m > 100);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    fly(1, 0, 0);
    cout << best << '\n';
}

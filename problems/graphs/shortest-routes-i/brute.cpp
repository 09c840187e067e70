// Brute force: follows every route that repeats no city.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<pair<int, int>> flights[41];
vector<long long> best(41, LLONG_MAX);
bool on_route[41];
int steps;

void fly(int city, long long length) {
    toolkit::give_up_if(++steps > 3'000'000);
    best[city] = min(best[city], length);
    on_route[city] = true;
    for (const auto& [to, c] : flights[city]) {
        if (!on_route[to]) fly(to, length + c);
    }
    on_route[city] = false;
}

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 40 || m > 100);
    for (int a, b, c; cin >> a >> b >> c;) flights[a].emplace_back(b, c);
    fly(1, 0);
    for (int city = 1; city <= n; ++city) cout << best[city] << ' ';
}

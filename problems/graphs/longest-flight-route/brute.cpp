// Brute force: follows every route from city 1.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, steps;
vector<int> flights[41], route, best;

void fly(int city) {
    toolkit::give_up_if(++steps > 1'000'000);
    route.push_back(city);
    if (city == n && route.size() >= best.size()) best = route;
    for (const int to : flights[city]) fly(to);
    route.pop_back();
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n > 40);
    for (int a, b; cin >> a >> b;) flights[a].push_back(b);
    fly(1);
    cout << (best.empty() ? "IMPOSSIBLE" : to_string(best.size())) << '\n';
    for (const int city : best) cout << city << ' ';
}

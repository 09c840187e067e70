// Brute force: lists the k cheapest ways to each city with 1, 2, ... flights. A route that visits
// a city more than k times is beaten by k others, so n k flights are enough.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    size_t n, m, k;
    cin >> n >> m >> k;
    toolkit::give_up_if(n > 50 || m > 200);
    vector<array<int, 3>> flights(m);
    for (auto& [a, b, c] : flights) cin >> a >> b >> c;
    vector<vector<long long>> prices(n + 1);
    prices[1] = {0};
    vector<long long> routes;
    for (size_t taken = 0; taken < n * k; ++taken) {
        vector<vector<long long>> longer(n + 1);
        for (const auto& [a, b, c] : flights) {
            for (const long long price : prices[a]) longer[b].push_back(price + c);
        }
        for (auto& ways : longer) {
            sort(ways.begin(), ways.end());
            ways.resize(min(k, ways.size()));
        }
        prices = longer;
        for (const long long price : prices[n]) routes.push_back(price);
    }
    sort(routes.begin(), routes.end());
    for (size_t i = 0; i < k; ++i) cout << routes[i] << ' ';
}

// Brute force: tries every ride of every company, n times over (Bellman-Ford). O(n K^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 100 || m > 200);
    vector<int> price(m);
    for (int& c : price) cin >> c;
    vector<array<int, 3>> rides;
    for (const int c : price) {
        int k;
        cin >> k;
        vector<int> cities(k);
        for (int& city : cities) cin >> city;
        for (const int a : cities) {
            for (const int b : cities) rides.push_back({a - 1, b - 1, c});
        }
    }
    vector<long long> cost(n, LLONG_MAX / 2);
    cost[0] = 0;
    for (int round = 0; round < n; ++round) {
        for (const auto& [a, b, c] : rides) cost[b] = min(cost[b], cost[a] + c);
    }
    for (const long long paid : cost) cout << paid << ' ';
    cout << '\n';
}

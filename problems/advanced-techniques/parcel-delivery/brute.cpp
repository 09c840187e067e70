// Brute force: tries every number of parcels on every route, and checks each city's balance.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, k, best = -1;
int from[1000], to[1000], room[1000], price[1000], stock[501];

void load(int i, int cost) {
    if (i == m) {
        const bool delivered = stock[n] == k && count(stock + 1, stock + n, 0) == n - 1;
        if (delivered && (best < 0 || cost < best)) best = cost;
        return;
    }
    for (int parcels = 0; parcels <= min(room[i], k); ++parcels) {
        stock[from[i]] -= parcels;
        stock[to[i]] += parcels;
        load(i + 1, cost + parcels * price[i]);
        stock[from[i]] += parcels;
        stock[to[i]] -= parcels;
    }
}

int main() {
    cin >> n >> m >> k;
    long long choices = 1;
    for (int i = 0; i < m; ++i) {
        cin >> from[i] >> to[i] >> room[i] >> price[i];
        choices *= min(room[i], k) + 1;
        toolkit::give_up_if(choices > 2'000'000);
    }
    stock[1] = k;
    load(0, 0);
    cout << best << '\n';
}

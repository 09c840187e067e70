// Brute force: the cheapest way to pair up each subset, with any partners. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 18);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<long long> cost(1 << n, LLONG_MAX), best(n / 2 + 1, LLONG_MAX);
    cost[0] = 0;
    for (unsigned used = 1; used < cost.size(); ++used) {
        if (popcount(used) % 2) continue;
        const int i = countr_zero(used);
        for (int j = i + 1; j < n; ++j)
            if (used >> j & 1)
                cost[used] = min(cost[used], cost[used ^ 1 << i ^ 1 << j] + abs(x[i] - x[j]));
        best[popcount(used) / 2] = min(best[popcount(used) / 2], cost[used]);
    }
    for (int k = 1; k <= n / 2; ++k) cout << best[k] << " \n"[k == n / 2];
}

// Brute force: tries every pizzeria for each order. O(n q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(1LL * n * q > 2'000'000);
    vector<long long> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    for (int type, k; cin >> type >> k;) {
        if (type == 1) {
            cin >> x[k];
            continue;
        }
        long long best = x[k];
        for (int i = 1; i <= n; ++i) best = min(best, x[i] + abs(i - k));
        cout << best << '\n';
    }
}

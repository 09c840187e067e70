// Brute force: tries each value of each window as the common one. The cost is linear between two
// neighbouring values, so no other can be better. O(n k^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(1LL * (n - k + 1) * k * k > 20'000'000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = k - 1; i < n; ++i) {
        vector<int> window(x.begin() + i - k + 1, x.begin() + i + 1);
        long long best = LLONG_MAX;
        for (const int target : window) {
            long long cost = 0;
            for (const int value : window) cost += abs(value - target);
            best = min(best, cost);
        }
        cout << best << " \n"[i == n - 1];
    }
}

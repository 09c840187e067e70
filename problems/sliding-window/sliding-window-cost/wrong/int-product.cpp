// Multiplies the median by a count in 32 bits.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x;
    sort(sorted.begin(), sorted.end());
    for (int& value : x) value = lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    rt::Fenwick<int> copies(n);
    rt::Fenwick<long long> sums(n);
    const auto change = [&](int place, int amount) {
        copies.add(place, amount);
        sums.add(place, amount * sorted[place]);
    };
    for (int i = 0; i < n; ++i) {
        change(x[i], 1);
        if (i >= k) change(x[i - k], -1);
        if (i < k - 1) continue;
        const int middle = copies.kth(k / 2), below = copies.prefix(middle);
        const unsigned median = sorted[middle];
        const long long raising = median * below - sums.prefix(middle);
        const long long lowering = sums.sum(middle, n) - median * (k - below);
        cout << raising + lowering << " \n"[i == n - 1];
    }
}

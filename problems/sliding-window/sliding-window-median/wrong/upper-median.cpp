// Takes the larger of two middle values.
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
    for (int i = 0; i < n; ++i) {
        copies.add(x[i], 1);
        if (i >= k) copies.add(x[i - k], -1);
        if (i >= k - 1) cout << sorted[copies.kth(k / 2)] << " \n"[i == n - 1];
    }
}

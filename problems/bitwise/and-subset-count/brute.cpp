// Brute force: tries every subset. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    toolkit::give_up_if(n > 18);
    vector<int> a(n);
    for (int& value : a) cin >> value;
    vector<int> counts(n + 1);
    for (int subset = 1; subset < 1 << n; ++subset) {
        int common = -1;
        for (int i = 0; i < n; ++i) {
            if (subset >> i & 1) common &= a[i];
        }
        ++counts[common];
    }
    for (int k = 0; k <= n; ++k) cout << counts[k] << " \n"[k == n];
}

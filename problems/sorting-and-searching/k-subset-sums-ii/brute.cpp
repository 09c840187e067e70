// Brute force: sorts the sums of all the subsets of size m. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    toolkit::give_up_if(n > 22);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<long long> sums;
    for (unsigned subset = 0; subset < 1U << n; ++subset) {
        if (popcount(subset) != m) continue;
        sums.push_back(0);
        for (int i = 0; i < n; ++i)
            if (subset >> i & 1) sums.back() += x[i];
    }
    sort(sums.begin(), sums.end());
    for (int i = 0; i < k; ++i) cout << sums[i] << " \n"[i == k - 1];
}

// Keeps the k smallest sums of each prefix. O(n k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    size_t n, k;
    cin >> n >> k;
    vector<long long> sums{0};
    for (int x; n-- && cin >> x;) {
        const int old = sums.size();
        for (int i = 0; i < old; ++i) sums.push_back(sums[i] + x);
        inplace_merge(sums.begin(), sums.begin() + old, sums.end());
        if (sums.size() > k) sums.resize(k);
    }
    for (size_t i = 0; i < k; ++i) cout << sums[i] << " \n"[i == k - 1];
}

// Brute force: sorts all the sums. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 19);
    vector<long long> sums{0};
    for (int i = 0, x; i < n && cin >> x; ++i)
        for (int subset = 0; subset < 1 << i; ++subset) sums.push_back(sums[subset] + x);
    sort(sums.begin(), sums.end());
    for (int i = 0; i < k; ++i) cout << sums[i] << " \n"[i == k - 1];
}

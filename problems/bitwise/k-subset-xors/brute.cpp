// Brute force: sorts the xors of all the subsets. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 20);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> xors;
    for (int subset = 0; subset < 1 << n; ++subset) {
        int total = 0;
        for (int i = 0; i < n; ++i) total ^= (subset >> i & 1) * x[i];
        xors.push_back(total);
    }
    sort(xors.begin(), xors.end());
    for (int i = 0; i < k; ++i) cout << xors[i] << " \n"[i == k - 1];
}

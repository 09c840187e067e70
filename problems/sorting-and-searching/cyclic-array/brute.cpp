// Brute force: tries every non-empty set of cuts. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    long long k;
    cin >> n >> k;
    toolkit::give_up_if(n > 16);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    int best = n;
    for (int cuts = 1; cuts < 1 << n; ++cuts) {
        long long sum = 0, largest = 0;
        for (int i = 0; i < 2 * n; ++i) {
            if (cuts >> i % n & 1) sum = 0;
            sum += x[i % n];
            largest = max(largest, sum);
        }
        if (largest <= k) best = min(best, __builtin_popcount(cuts));
    }
    cout << best << '\n';
}

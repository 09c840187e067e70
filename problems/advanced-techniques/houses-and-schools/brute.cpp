// Brute force: tries every set of k schools, and finds the nearest for each house. O(2^n n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 16);
    vector<long long> c(n);
    for (long long& value : c) cin >> value;
    long long best = LLONG_MAX;
    for (unsigned schools = 0; schools < 1U << n; ++schools) {
        if (popcount(schools) != k) continue;
        long long total = 0;
        for (int i = 0; i < n; ++i) {
            int nearest = n;
            for (int j = 0; j < n; ++j) {
                if (schools >> j & 1) nearest = min(nearest, abs(i - j));
            }
            total += c[i] * nearest;
        }
        best = min(best, total);
    }
    cout << best << '\n';
}

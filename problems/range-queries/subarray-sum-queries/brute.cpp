// Brute force: adds up every subarray after each update. O(n^2 m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(1LL * n * n * m > 30'000'000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int k; cin >> k;) {
        cin >> x[k - 1];
        long long best = 0;
        for (int first = 0; first < n; ++first) {
            long long sum = 0;
            for (int last = first; last < n; ++last) best = max(best, sum += x[last]);
        }
        cout << best << '\n';
    }
}

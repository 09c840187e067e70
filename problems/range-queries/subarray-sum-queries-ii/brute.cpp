// Brute force: adds up every subarray of each range. O(n^2 q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(1LL * n * n * q > 30'000'000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int a, b; cin >> a >> b;) {
        long long best = 0;
        for (int first = a - 1; first < b; ++first) {
            long long sum = 0;
            for (int last = first; last < b; ++last) best = max(best, sum += x[last]);
        }
        cout << best << '\n';
    }
}

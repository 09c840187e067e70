// Brute force: tries every run of boards in every window. O(n k^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(1LL * (n - k + 1) * k * k > 20'000'000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = k - 1; i < n; ++i) {
        vector<int> window(x.begin() + i - k + 1, x.begin() + i + 1);
        long long best = 0;
        for (int left = 0; left < k; ++left) {
            int height = window[left];
            for (int right = left; right < k; ++right) {
                height = min(height, window[right]);
                best = max(best, 1LL * height * (right - left + 1));
            }
        }
        cout << best << " \n"[i == n - 1];
    }
}

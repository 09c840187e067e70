// Brute force: tries every pair in every window. O(n k^2).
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
        int inversions = 0;
        for (int right = 0; right < k; ++right) {
            for (int left = 0; left < right; ++left) inversions += window[left] > window[right];
        }
        cout << inversions << " \n"[i == n - 1];
    }
}

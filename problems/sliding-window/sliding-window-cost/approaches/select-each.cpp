// Selects the median of each window, and adds up the distances to it. O(n k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = k - 1; i < n; ++i) {
        vector<int> window(x.begin() + i - k + 1, x.begin() + i + 1);
        nth_element(window.begin(), window.begin() + k / 2, window.end());
        long long cost = 0;
        for (const int value : window) cost += abs(value - window[k / 2]);
        cout << cost << " \n"[i == n - 1];
    }
}

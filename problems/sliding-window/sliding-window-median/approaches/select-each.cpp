// Selects the median of a copy of each window. O(n k).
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
        nth_element(window.begin(), window.begin() + (k - 1) / 2, window.end());
        cout << window[(k - 1) / 2] << " \n"[i == n - 1];
    }
}

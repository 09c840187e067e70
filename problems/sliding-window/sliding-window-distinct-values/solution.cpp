// Sliding Window Distinct Values: compress the values, and count the copies of each in the window.
// O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x;
    sort(sorted.begin(), sorted.end());
    for (int& value : x) value = lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    vector<int> copies(n);
    int different = 0;
    for (int i = 0; i < n; ++i) {
        if (copies[x[i]]++ == 0) ++different;
        if (i >= k && --copies[x[i - k]] == 0) --different;
        if (i >= k - 1) cout << different << " \n"[i == n - 1];
    }
}

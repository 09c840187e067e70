// Compares the values that leave and enter with the whole window. O(n k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    long long inversions = 0;
    for (int i = 0; i < n; ++i) {
        for (int j = max(0, i - k + 1); j < i; ++j) {
            inversions += x[j] > x[i];
            if (i >= k) inversions -= x[i - k] > x[j];
        }
        if (i >= k - 1) cout << inversions << " \n"[i == n - 1];
    }
}

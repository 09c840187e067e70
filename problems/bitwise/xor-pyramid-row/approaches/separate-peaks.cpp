// Visits the submasks of n - k for each value of the row. O(n k) at worst.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    const int steps = n - k;
    for (int i = 0; i < k; ++i) {
        int peak = a[i];
        for (int part = steps; part > 0; part = (part - 1) & steps) peak ^= a[i + part];
        cout << peak << " \n"[i == k - 1];
    }
}

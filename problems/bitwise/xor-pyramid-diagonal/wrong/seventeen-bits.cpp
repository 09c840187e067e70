// Handles 17 bits, which is enough only up to n = 131,072.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int bit = 1; bit < 1 << 17; bit *= 2) {
        for (int i = 0; i < n; ++i) {
            if (i & bit) a[i] ^= a[i - bit];
        }
    }
    for (int i = 0; i < n; ++i) cout << a[i] << " \n"[i == n - 1];
}

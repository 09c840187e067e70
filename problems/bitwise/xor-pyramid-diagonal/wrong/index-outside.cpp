// Finishes each index before the next, so some submasks are used an even number of times.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int i = 0; i < n; ++i) {
        for (int bit = 1; bit < n; bit *= 2) {
            if (i & bit) a[i] ^= a[i - bit];
        }
    }
    for (int i = 0; i < n; ++i) cout << a[i] << " \n"[i == n - 1];
}

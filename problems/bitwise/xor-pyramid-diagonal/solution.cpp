// Xor Pyramid Diagonal: answer t is the xor over the submasks of t, built one bit at a time. O(n
// log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int bit = 1; bit < n; bit *= 2) {
        for (int i = 0; i < n; ++i) {
            if (i & bit) a[i] ^= a[i - bit];
        }
    }
    for (int i = 0; i < n; ++i) cout << a[i] << " \n"[i == n - 1];
}

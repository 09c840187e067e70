// Xor Pyramid Row: for a power of two p, the value p rows up is a[i] ^ a[i + p]. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int jump = 1; n > k; jump *= 2) {
        if (((n - k) & jump) == 0) continue;
        n -= jump;
        for (int i = 0; i < n; ++i) a[i] ^= a[i + jump];
    }
    for (int i = 0; i < k; ++i) cout << a[i] << " \n"[i == k - 1];
}

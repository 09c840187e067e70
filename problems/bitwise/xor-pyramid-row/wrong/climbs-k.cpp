// Climbs k rows instead of n - k.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int jump = 1; jump <= k; jump *= 2) {
        if ((k & jump) == 0) continue;
        for (int i = 0; i + jump < n; ++i) a[i] ^= a[i + jump];
    }
    for (int i = 0; i < k; ++i) cout << a[i] << " \n"[i == k - 1];
}

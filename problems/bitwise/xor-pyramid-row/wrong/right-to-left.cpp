// Updates from the right, and so reads values of the new row.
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
        for (int i = n - 1; i >= 0; --i) a[i] ^= a[i + jump];
    }
    for (int i = 0; i < k; ++i) cout << a[i] << " \n"[i == k - 1];
}

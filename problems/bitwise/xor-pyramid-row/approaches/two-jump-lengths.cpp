// Climbs 512 rows at a time while it can, and then row by row. About n sqrt(n) steps.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (; n - 512 >= k; n -= 512) {
        for (int i = 512; i < n; ++i) a[i - 512] ^= a[i];
    }
    for (; n > k; --n) {
        for (int i = 1; i < n; ++i) a[i - 1] ^= a[i];
    }
    for (int i = 0; i < k; ++i) cout << a[i] << " \n"[i == k - 1];
}

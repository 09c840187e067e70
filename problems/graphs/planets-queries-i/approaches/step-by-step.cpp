// Teleports k times for each query. O(q k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, q;
    cin >> n >> q;
    vector<int> t(n + 1);
    for (int x = 1; x <= n; ++x) cin >> t[x];
    while (q--) {
        int x, k;
        cin >> x >> k;
        while (k--) x = t[x];
        cout << x << '\n';
    }
}

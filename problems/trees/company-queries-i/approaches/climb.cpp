// Goes up one level at a time. O(n q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> boss(n + 1, -1);
    for (int v = 2; v <= n; ++v) cin >> boss[v];
    for (int x, k; cin >> x >> k;) {
        for (; k > 0 && x != -1; --k) x = boss[x];
        cout << x << '\n';
    }
}

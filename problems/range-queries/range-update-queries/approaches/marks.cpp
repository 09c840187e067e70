// Marks the segment tree's nodes that cover a range, and sums the marks above a leaf.
// O(n + q log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> mark(2 * n);
    for (int i = 0; i < n; ++i) cin >> mark[n + i];
    for (int type, a, b, u; cin >> type >> a;) {
        if (type == 1) {
            cin >> b >> u;
            for (int l = n + a - 1, r = n + b; l < r; l /= 2, r /= 2) {
                if (l % 2 == 1) mark[l++] += u;
                if (r % 2 == 1) mark[--r] += u;
            }
        } else {
            long long value = 0;
            for (int v = n + a - 1; v > 0; v /= 2) value += mark[v];
            cout << value << '\n';
        }
    }
}

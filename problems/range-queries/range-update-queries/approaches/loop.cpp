// Too slow: adds to each value of a range. O(n q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    for (int type, a, b, u; cin >> type >> a;) {
        if (type == 1) {
            cin >> b >> u;
            for (int i = a; i <= b; ++i) x[i] += u;
        } else {
            cout << x[a] << '\n';
        }
    }
}

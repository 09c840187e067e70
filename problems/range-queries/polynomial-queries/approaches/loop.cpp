// Too slow: visits every value of each range. O(n q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    for (int type, a, b; cin >> type >> a >> b;) {
        if (type == 1) {
            for (int i = a; i <= b; ++i) x[i] += i - a + 1;
        } else {
            cout << accumulate(x.begin() + a, x.begin() + b + 1, 0LL) << '\n';
        }
    }
}

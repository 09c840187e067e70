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
    for (int type, a, b, amount = 0; cin >> type >> a >> b;) {
        if (type != 3) cin >> amount;
        long long sum = 0;
        for (int i = a; i <= b; ++i) {
            if (type == 1) x[i] += amount;
            if (type == 2) x[i] = amount;
            sum += x[i];
        }
        if (type == 3) cout << sum << '\n';
    }
}

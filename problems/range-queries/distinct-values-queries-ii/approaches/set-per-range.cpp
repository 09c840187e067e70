// Too slow: puts each range in a set, until a value is already there. O(q n log n).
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
            x[a] = b;
            continue;
        }
        set<long long> seen;
        while (a <= b && seen.insert(x[a]).second) ++a;
        cout << (a > b ? "YES\n" : "NO\n");
    }
}

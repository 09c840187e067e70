// Too slow: puts each range in a set. O(q n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    for (int a, b; cin >> a >> b;) {
        cout << set<long long>(x.begin() + a, x.begin() + b + 1).size() << '\n';
    }
}

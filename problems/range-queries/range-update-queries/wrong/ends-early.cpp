// Takes the addition back at the range's last position instead of after it.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    rt::Fenwick<long long> differences(n + 1);
    while (q--) {
        int type;
        cin >> type;
        if (type == 1) {
            int a, b, u;
            cin >> a >> b >> u;
            differences.add(a - 1, u);
            differences.add(b - 1, -u);
        } else {
            int k;
            cin >> k;
            cout << x[k - 1] + differences.prefix(k) << '\n';
        }
    }
}

// Sums the additions in 32 bits.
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
    rt::Fenwick<int> differences(n + 1);
    while (q--) {
        int type;
        cin >> type;
        if (type == 1) {
            int a, b, u;
            cin >> a >> b >> u;
            differences.add(a - 1, u);
            differences.add(b, -u);
        } else {
            int k;
            cin >> k;
            cout << x[k - 1] + differences.prefix(k) << '\n';
        }
    }
}

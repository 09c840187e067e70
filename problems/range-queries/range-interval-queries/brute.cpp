// Brute force: tests every value of each range. O(n q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(1LL * n * q > 2'000'000);
    vector<long long> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    for (int a, b, c, d; cin >> a >> b >> c >> d;) {
        int inside = 0;
        for (int i = a; i <= b; ++i) inside += c <= x[i] && x[i] <= d;
        cout << inside << '\n';
    }
}

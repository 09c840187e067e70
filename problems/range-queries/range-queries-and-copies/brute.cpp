// Brute force: really copies the arrays, and adds up each range. O(n q).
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
    vector<vector<long long>> arrays{x};
    for (int type, k, a, b; cin >> type >> k;) {
        x = arrays[k - 1];
        if (type != 3) cin >> a >> b;
        if (type == 1) arrays[k - 1][a] = b;
        if (type == 2) cout << accumulate(x.begin() + a, x.begin() + b + 1, 0LL) << '\n';
        if (type == 3) arrays.push_back(x);
    }
}

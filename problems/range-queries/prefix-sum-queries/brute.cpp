// Brute force: tries every prefix of each range. O(n q).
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
    for (int type, a, b; cin >> type >> a >> b;) {
        if (type == 1) {
            x[a] = b;
            continue;
        }
        long long sum = 0, best = 0;
        for (int i = a; i <= b; ++i) best = max(best, sum += x[i]);
        cout << best << '\n';
    }
}

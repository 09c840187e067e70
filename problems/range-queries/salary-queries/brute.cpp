// Brute force: looks at every employee for each question. O(n q).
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
    char type;
    for (int a, b; cin >> type >> a >> b;) {
        if (type == '!') {
            x[a] = b;
        } else {
            cout << count_if(x.begin() + 1, x.end(), [&](long long p) { return a <= p && p <= b; })
                 << '\n';
        }
    }
}

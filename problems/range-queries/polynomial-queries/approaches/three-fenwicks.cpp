// An update adds (p - a + 1)(p - a + 2) / 2 to the sum of the first p values for a <= p <= b, and a
// constant for larger p. A Fenwick tree holds each coefficient, doubled. O(n + q log n).
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> initial(n + 1);
    for (int i = 1; i <= n; ++i) cin >> initial[i];
    partial_sum(initial.begin(), initial.end(), initial.begin());
    rt::Fenwick<long long> square(n + 1), linear(n + 1), constant(n + 1);
    const auto prefix = [&](int p) {
        return initial[p] +
               ((square.prefix(p) * p + linear.prefix(p)) * p + constant.prefix(p)) / 2;
    };
    for (long long type, a, b; cin >> type >> a >> b;) {
        if (type == 2) {
            cout << prefix(b) - prefix(a - 1) << '\n';
            continue;
        }
        square.add(a - 1, 1);
        square.add(b, -1);
        linear.add(a - 1, 3 - 2 * a);
        linear.add(b, 2 * a - 3);
        constant.add(a - 1, (a - 1) * (a - 2));
        constant.add(b, (b - a + 1) * (b - a + 2) - (a - 1) * (a - 2));
    }
}

// The totals start 2, 8 and obey t(n + 2) = 6 t(n + 1) - 7 t(n). O(log n) a test.
#include <bits/stdc++.h>
using namespace std;

using Matrix = array<long long, 4>;
const int MOD = 1'000'000'007;

Matrix times(const Matrix& a, const Matrix& b) {
    return {(a[0] * b[0] + a[1] * b[2]) % MOD, (a[0] * b[1] + a[1] * b[3]) % MOD,
            (a[2] * b[0] + a[3] * b[2]) % MOD, (a[2] * b[1] + a[3] * b[3]) % MOD};
}

int main() {
    int t, n;
    cin >> t;
    while (cin >> n) {
        Matrix step{0, 1, MOD - 7, 6}, all{1, 0, 0, 1};
        for (--n; n > 0; n /= 2, step = times(step, step)) {
            if (n % 2 == 1) all = times(all, step);
        }
        cout << (2 * all[0] + 8 * all[1]) % MOD << '\n';
    }
}

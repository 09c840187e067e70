// Expects a corner only every (n - 1)(m - 1) steps.
#include <bits/stdc++.h>
using namespace std;

long long place(long long crossing, long long steps) {
    const long long rest = steps % (2 * crossing);
    return 1 + min(rest, 2 * crossing - rest);
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n, m, k;
        cin >> n >> m >> k;
        const long long p = n - 1, q = m - 1;
        cout << place(p, k) << ' ' << place(q, k) << ' ' << k / p + k / q - k / (p * q) << '\n';
    }
}

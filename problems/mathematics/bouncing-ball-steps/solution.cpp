// Bouncing Ball Steps: the ball turns at the multiples of n - 1 and of m - 1. O(log n) a test.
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
        cout << place(p, k) << ' ' << place(q, k) << ' ' << k / p + k / q - k / lcm(p, q) << '\n';
    }
}

// Tries three of the numbers from 0 up, and tests whether the rest is a square. O(n sqrt n).
#include <bits/stdc++.h>
using namespace std;

void solve(int n) {
    for (int a = 0;; ++a) {
        for (int b = 0; a * a + b * b <= n; ++b) {
            for (int c = 0; a * a + b * b + c * c <= n; ++c) {
                const int rest = n - a * a - b * b - c * c, d = sqrt(rest);
                if (d * d != rest) continue;
                cout << a << ' ' << b << ' ' << c << ' ' << d << '\n';
                return;
            }
        }
    }
}

int main() {
    int t, n;
    cin >> t;
    while (cin >> n) solve(n);
}

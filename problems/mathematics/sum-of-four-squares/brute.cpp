// Brute force: tries every four numbers in descending order.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

void solve(int n) {
    for (int a = 0;; ++a) {
        for (int b = 0; b <= a; ++b) {
            for (int c = 0; c <= b; ++c) {
                for (int d = 0; d <= c; ++d) {
                    if (a * a + b * b + c * c + d * d != n) continue;
                    cout << a << ' ' << b << ' ' << c << ' ' << d << '\n';
                    return;
                }
            }
        }
    }
}

int main() {
    int t, n;
    cin >> t;
    while (cin >> n) {
        toolkit::give_up_if(n > 5000);
        solve(n);
    }
}

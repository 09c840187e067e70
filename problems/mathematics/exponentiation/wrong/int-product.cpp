// Multiplies in 32 bits, so a product wraps around before its remainder is taken.
#include <bits/stdc++.h>
using namespace std;

int main() {
    const unsigned mod = 1'000'000'007;
    unsigned n, a, b;
    cin >> n;
    while (cin >> a >> b) {
        unsigned result = 1;
        for (; b > 0; b /= 2, a = a * a % mod) {
            if (b % 2 == 1) result = result * a % mod;
        }
        cout << result << '\n';
    }
}

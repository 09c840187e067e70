// Computes in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        unsigned n, m;
        cin >> n >> m;
        const unsigned p = n - 1, q = m - 1, g = gcd(p, q);
        const unsigned to_corner = p / g * q, crossings = (p / g - 1) * (q / g - 1) / 2;
        cout << 2 * to_corner << ' ' << to_corner + 1 - crossings << '\n';
    }
}

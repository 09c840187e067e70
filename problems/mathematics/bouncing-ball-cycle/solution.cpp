// Bouncing Ball Cycle: the places up to the first corner, less the crossings. O(log n) a test.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        long long n, m;
        cin >> n >> m;
        const long long p = n - 1, q = m - 1, g = gcd(p, q);
        const long long to_corner = p / g * q, crossings = (p / g - 1) * (q / g - 1) / 2;
        cout << 2 * to_corner << ' ' << to_corner + 1 - crossings << '\n';
    }
}

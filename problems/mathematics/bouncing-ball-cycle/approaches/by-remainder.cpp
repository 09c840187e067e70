// Counts the cells whose row and column agree up to sign modulo 2g: those with the remainder 0,
// those with g, and g - 1 classes between.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    for (long long n, m; t-- && cin >> n >> m;) {
        const long long g = gcd(n - 1, m - 1), a = (n - 1) / g, b = (m - 1) / g;
        const long long even = (a / 2 + 1) * (b / 2 + 1), odd = ((a + 1) / 2) * ((b + 1) / 2);
        cout << lcm(2 * n - 2, 2 * m - 2) << ' ' << even + odd + (g - 1) * a * b << '\n';
    }
}

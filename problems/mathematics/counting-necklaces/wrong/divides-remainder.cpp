// Divides a remainder as if it were the sum itself.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % kMod) {
        if (exponent % 2) result = result * base % kMod;
    }
    return result;
}

int main() {
    int n, m;
    cin >> n >> m;
    long long unchanged = 0;
    for (int shift = 0; shift < n; ++shift) unchanged += power(m, gcd(shift, n));
    cout << unchanged % kMod / n << '\n';
}

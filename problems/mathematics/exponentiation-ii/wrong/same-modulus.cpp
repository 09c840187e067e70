// Reduces the exponent modulo p, not p - 1.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % kMod;
        base = base * base % kMod;
    }
    return result;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, a, b, c;
    cin >> n;
    while (cin >> a >> b >> c) cout << power(a, power(b, c)) << '\n';
}

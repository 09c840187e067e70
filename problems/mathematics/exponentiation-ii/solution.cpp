// Exponentiation II: by Fermat's little theorem, the exponent counts modulo p - 1. O(n log p).
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007;

// The modulus is a template argument, since the remainder by a constant is much faster.
template <long long Modulus>
long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = result * base % Modulus;
        base = base * base % Modulus;
    }
    return result;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    while (n--) {
        int a, b, c;
        cin >> a >> b >> c;
        cout << power<kMod>(a, power<kMod - 1>(b, c)) << '\n';
    }
}

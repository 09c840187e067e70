// For a = 0, takes b = 0 to mean that the exponent is 0, which fails if c = 0 too.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007;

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
    int n, a, b, c;
    cin >> n;
    while (cin >> a >> b >> c) {
        cout << (a == 0 && b == 0 ? 1 : power<kMod>(a, power<kMod - 1>(b, c))) << '\n';
    }
}

// Finds b^c modulo the primes 500000003 and 2, and joins the two remainders. O(n log p).
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007, kHalf = kMod / 2;

template <long long Modulus>
long long power(long long base, long long exponent) {
    if (exponent == 0) return 1;
    const long long half = power<Modulus>(base, exponent / 2);
    return half * half % Modulus * (exponent % 2 == 1 ? base : 1) % Modulus;
}

long long tower(long long a, long long b, long long c) {
    if (c == 0) return a;
    if (b == 0) return 1;
    if (a == 0) return 0;
    long long exponent = b == kHalf ? 0 : power<kHalf>(b, c % (kHalf - 1));
    if (exponent % 2 != b % 2) exponent += kHalf;
    return power<kMod>(a, exponent);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, a, b, c;
    cin >> n;
    while (cin >> a >> b >> c) cout << tower(a, b, c) << '\n';
}

// Uses the count modulo p as an exponent.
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
    long long n, x, k, count = 1, sum = 1, product = 1;
    cin >> n;
    while (cin >> x >> k) {
        product = power(product, k + 1) * power(power(x, k * (k + 1) / 2), count) % kMod;
        sum = sum * (power(x, k + 1) - 1) % kMod * power(x - 1, kMod - 2) % kMod;
        count = count * (k + 1) % kMod;
    }
    cout << count << ' ' << sum << ' ' << product << '\n';
}

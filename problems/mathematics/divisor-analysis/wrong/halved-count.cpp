// Computes N^(count / 2), but halves a count that is already reduced modulo p - 1.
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
    long long n, x, k, count = 1, exponent = 1, sum = 1, number = 1, root = 1;
    cin >> n;
    while (cin >> x >> k) {
        number = number * power(x, k) % kMod;
        root = root * power(x, k / 2) % kMod;
        sum = sum * (power(x, k + 1) - 1) % kMod * power(x - 1, kMod - 2) % kMod;
        count = count * (k + 1) % kMod;
        exponent = exponent * (k + 1) % (kMod - 1);
    }
    const long long product =
        exponent % 2 == 0 ? power(number, exponent / 2) : power(root, exponent);
    cout << count << ' ' << sum << ' ' << product << '\n';
}

// Divisor Analysis: updates the count, sum and product for one prime power at a time. O(n log p).
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007, kPeriod = kMod - 1;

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
    int n;
    cin >> n;
    long long count = 1, count_as_exponent = 1, sum = 1, denominator = 1, product = 1;
    while (n--) {
        long long x, k;
        cin >> x >> k;
        const long long exponent = k * (k + 1) / 2 % kPeriod * count_as_exponent % kPeriod;
        product = power(product, k + 1) * power(x, exponent) % kMod;
        sum = sum * (power(x, k + 1) - 1) % kMod;
        denominator = denominator * (x - 1) % kMod;
        count = count * (k + 1) % kMod;
        count_as_exponent = count_as_exponent * (k + 1) % kPeriod;
    }
    cout << count << ' ' << sum * power(denominator, kMod - 2) % kMod << ' ' << product << '\n';
}

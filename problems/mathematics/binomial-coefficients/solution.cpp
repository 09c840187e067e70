// Binomial Coefficients: tables of factorials and their inverses. O(1) a query.
#include <bits/stdc++.h>
using namespace std;

const int kMax = 1'000'000;
const int kMod = 1'000'000'007;

long long power(long long base, long long exponent) {
    long long result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % kMod) {
        if (exponent % 2) result = result * base % kMod;
    }
    return result;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<long long> factorial(kMax + 1, 1), inverse(kMax + 1);
    for (int i = 1; i <= kMax; ++i) factorial[i] = factorial[i - 1] * i % kMod;
    inverse[kMax] = power(factorial[kMax], kMod - 2);
    for (int i = kMax; i > 0; --i) inverse[i - 1] = inverse[i] * i % kMod;
    int n;
    cin >> n;
    while (n--) {
        int a, b;
        cin >> a >> b;
        cout << factorial[a] * inverse[b] % kMod * inverse[a - b] % kMod << '\n';
    }
}

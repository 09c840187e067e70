// Multiplies three remainders before it reduces, which overflows 64 bits.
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
    vector<unsigned long long> factorial{1};
    for (int i = 1; i <= 1'000'000; ++i) factorial.push_back(factorial.back() * i % kMod);
    const auto inverse = [&](int i) { return power(factorial[i], kMod - 2); };
    int n, a, b;
    cin >> n;
    while (cin >> a >> b) cout << factorial[a] * inverse(b) * inverse(a - b) % kMod << '\n';
}

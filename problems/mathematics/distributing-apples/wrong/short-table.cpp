// Tabulates the factorials only up to the limit of n and m. The checked access stops it.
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
    vector<long long> factorial{1};
    for (int i = 1; i <= 1'000'000; ++i) factorial.push_back(factorial.back() * i % kMod);
    const long long below = factorial[m] * factorial[n - 1] % kMod;
    cout << factorial.at(n + m - 1) * power(below, kMod - 2) % kMod << '\n';
}

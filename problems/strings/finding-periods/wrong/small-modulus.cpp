// Trusts one well-known hash of 30 bits, for which colliding words are easy to find.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kBase = 31, kModulus = 1'000'000'009;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<long long> prefix(n + 1), power(n + 1, 1);
    for (int i = 0; i < n; ++i) {
        prefix[i + 1] = (prefix[i] * kBase + s[i]) % kModulus;
        power[i + 1] = power[i] * kBase % kModulus;
    }
    for (int p = 1; p <= n; ++p) {
        if ((prefix[p] * power[n - p] + prefix[n - p]) % kModulus == prefix[n]) cout << p << ' ';
    }
    cout << '\n';
}

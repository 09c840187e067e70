// Trusts one well-known hash of 30 bits, for which colliding words are easy to find.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kBase = 131, kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    long long prefix = 0, suffix = 0, power = 1;
    for (int length = 1; length < n; ++length) {
        prefix = (prefix * kBase + s[length - 1]) % kModulus;
        suffix = (suffix + s[n - length] * power) % kModulus;
        power = power * kBase % kModulus;
        if (prefix == suffix) cout << length << ' ';
    }
    cout << '\n';
}

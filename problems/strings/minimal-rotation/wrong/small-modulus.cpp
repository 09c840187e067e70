// Trusts one well-known hash of 30 bits, for which colliding words are easy to find.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kBase = 131, kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    s += s;
    vector<long long> prefix(2 * n + 1), power(2 * n + 1, 1);
    for (int i = 0; i < 2 * n; ++i) {
        prefix[i + 1] = (prefix[i] * kBase + s[i]) % kModulus;
        power[i + 1] = power[i] * kBase % kModulus;
    }
    const auto hash = [&](int begin, int length) {
        return (prefix[begin + length] + prefix[begin] * (kModulus - power[length])) % kModulus;
    };
    int best = 0;
    for (int i = 1; i < n; ++i) {
        int same = 0;
        for (int too_long = n; too_long - same > 1;) {
            const int length = (same + too_long) / 2;
            (hash(best, length) == hash(i, length) ? same : too_long) = length;
        }
        if (s[i + same] < s[best + same]) best = i;
    }
    cout << s.substr(best, n) << '\n';
}

// Trusts one well-known hash of 30 bits, for which colliding words are easy to find.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kBase = 131, kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<long long> prefix(n + 1), suffix(n + 1), power(n + 1, 1);
    for (int i = 0; i < n; ++i) {
        prefix[i + 1] = (prefix[i] * kBase + s[i]) % kModulus;
        suffix[n - 1 - i] = (suffix[n - i] * kBase + s[n - 1 - i]) % kModulus;
        power[i + 1] = power[i] * kBase % kModulus;
    }
    const auto is_palindrome = [&](int begin, int end) {
        const long long minus = kModulus - power[end - begin];
        return (prefix[end] + prefix[begin] * minus) % kModulus ==
               (suffix[begin] + suffix[end] * minus) % kModulus;
    };
    int start = 0, record = 0;
    for (int centre = 1; centre < 2 * n; ++centre) {
        int fits = centre / 2;  // where the palindrome begins
        for (int too_far = max(0, centre - n) - 1; fits - too_far > 1;) {
            const int begin = (fits + too_far) / 2;
            (is_palindrome(begin, centre - begin) ? fits : too_far) = begin;
        }
        if (centre - 2 * fits > record) {
            start = fits;
            record = centre - 2 * fits;
        }
    }
    cout << s.substr(start, record) << '\n';
}

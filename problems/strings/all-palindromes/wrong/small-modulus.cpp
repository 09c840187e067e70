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
    for (int end = 1, length = 0; end <= n; ++end) {
        length = min(length + 2, end);
        while (!is_palindrome(end - length, end)) --length;
        cout << length << ' ';
    }
    cout << '\n';
}

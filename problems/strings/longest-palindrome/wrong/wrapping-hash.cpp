// Lets its hashes wrap around modulo 2^64, where blocks of the Thue-Morse word collide.
#include <bits/stdc++.h>
using namespace std;

constexpr uint64_t kBase = 131;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<uint64_t> prefix(n + 1), suffix(n + 1), power(n + 1, 1);
    for (int i = 0; i < n; ++i) {
        prefix[i + 1] = prefix[i] * kBase + s[i];
        suffix[n - 1 - i] = suffix[n - i] * kBase + s[n - 1 - i];
        power[i + 1] = power[i] * kBase;
    }
    const auto is_palindrome = [&](int begin, int end) {
        return prefix[end] - prefix[begin] * power[end - begin] ==
               suffix[begin] - suffix[end] * power[end - begin];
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

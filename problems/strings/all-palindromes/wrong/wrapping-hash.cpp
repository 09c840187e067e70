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
    for (int end = 1, length = 0; end <= n; ++end) {
        length = min(length + 2, end);
        while (!is_palindrome(end - length, end)) --length;
        cout << length << ' ';
    }
    cout << '\n';
}

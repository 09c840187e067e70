// Lets its hashes wrap around modulo 2^64, where blocks of the Thue-Morse word collide.
#include <bits/stdc++.h>
using namespace std;

constexpr uint64_t kBase = 131;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    s += s;
    vector<uint64_t> prefix(2 * n + 1), power(2 * n + 1, 1);
    for (int i = 0; i < 2 * n; ++i) {
        prefix[i + 1] = prefix[i] * kBase + s[i];
        power[i + 1] = power[i] * kBase;
    }
    const auto hash = [&](int begin, int length) {
        return prefix[begin + length] - prefix[begin] * power[length];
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

// Lets its hashes wrap around modulo 2^64, where blocks of the Thue-Morse word collide.
#include <bits/stdc++.h>
using namespace std;

constexpr uint64_t kBase = 131;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<uint64_t> prefix(n + 1), power(n + 1, 1);
    for (int i = 0; i < n; ++i) {
        prefix[i + 1] = prefix[i] * kBase + s[i];
        power[i + 1] = power[i] * kBase;
    }
    for (int p = 1; p <= n; ++p) {
        if (prefix[n] - prefix[p] * power[n - p] == prefix[n - p]) cout << p << ' ';
    }
    cout << '\n';
}

// Lets its hashes wrap around modulo 2^64, where blocks of the Thue-Morse word collide.
#include <bits/stdc++.h>
using namespace std;

constexpr uint64_t kBase = 1'000'003;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    uint64_t prefix = 0, suffix = 0, power = 1;
    for (int length = 1; length < n; ++length) {
        prefix = prefix * kBase + s[length - 1];
        suffix += s[n - length] * power;
        power *= kBase;
        if (prefix == suffix) cout << length << ' ';
    }
    cout << '\n';
}

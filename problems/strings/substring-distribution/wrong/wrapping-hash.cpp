// Counts the different hashes modulo 2^64 of each length.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    vector<uint64_t> prefix{0}, power{1};
    for (const char letter : s) {
        prefix.push_back(prefix.back() * 131 + letter);
        power.push_back(power.back() * 131);
    }
    const auto hash = [&](int start, int length) {
        return prefix[start + length] - prefix[start] * power[length];
    };
    for (int length = 1; length <= n; ++length) {
        vector<uint64_t> hashes;
        for (int start = 0; start + length <= n; ++start) hashes.push_back(hash(start, length));
        sort(hashes.begin(), hashes.end());
        cout << unique(hashes.begin(), hashes.end()) - hashes.begin() << (length < n ? ' ' : '\n');
    }
}

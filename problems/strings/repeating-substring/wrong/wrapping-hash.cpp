// Binary search on the length, trusting hashes modulo 2^64.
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
    int low = 0, high = n - 1, best = 0;
    while (low < high) {
        const int length = (low + high + 1) / 2;
        vector<pair<uint64_t, int>> pieces;
        for (int i = 0; i + length <= n; ++i) pieces.emplace_back(hash(i, length), i);
        sort(pieces.begin(), pieces.end());
        const auto twice = adjacent_find(pieces.begin(), pieces.end(),
                                         [](auto a, auto b) { return a.first == b.first; });
        if (twice != pieces.end()) {
            low = length;
            best = twice->second;
        } else {
            high = length - 1;
        }
    }
    cout << (low == 0 ? "-1" : s.substr(best, low)) << '\n';
}

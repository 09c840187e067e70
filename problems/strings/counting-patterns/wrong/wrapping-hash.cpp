// Counts the pieces of each length by their hashes modulo 2^64.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;
    vector<uint64_t> prefix{0};
    for (const char letter : text) prefix.push_back(prefix.back() * 131 + letter);
    map<size_t, unordered_map<uint64_t, int>> by_length;
    while (k--) {
        string pattern;
        cin >> pattern;
        uint64_t hash = 0, power = 1;
        for (const char letter : pattern) {
            hash = hash * 131 + letter;
            power *= 131;
        }
        const size_t length = pattern.size();
        auto& counts = by_length[length];
        if (counts.empty()) {
            for (size_t i = 0; i + length <= text.size(); ++i)
                ++counts[prefix[i + length] - prefix[i] * power];
        }
        cout << counts[hash] << '\n';
    }
}

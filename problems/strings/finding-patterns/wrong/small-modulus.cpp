// Looks each pattern up among the hashes, modulo 10^9 + 7, of the pieces of its length.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kBase = 131, kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;
    vector<long long> prefix{0};
    for (const char letter : text) prefix.push_back((prefix.back() * kBase + letter) % kModulus);
    map<size_t, unordered_set<long long>> by_length;
    while (k--) {
        string pattern;
        cin >> pattern;
        long long hash = 0, power = 1;
        for (const char letter : pattern) {
            hash = (hash * kBase + letter) % kModulus;
            power = power * kBase % kModulus;
        }
        const size_t length = pattern.size();
        auto& pieces = by_length[length];
        if (pieces.empty()) {
            for (size_t i = 0; i + length <= text.size(); ++i) {
                pieces.insert((prefix[i + length] + (kModulus - prefix[i]) * power) % kModulus);
            }
        }
        cout << (pieces.count(hash) ? "YES\n" : "NO\n");
    }
}

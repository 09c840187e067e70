// Lets its hashes wrap around modulo 2^64, where blocks of the Thue-Morse word collide.
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    int k;
    cin >> s >> k;
    const int n = s.size();
    set<pair<int, uint64_t>> words;  // length and hash
    for (string word; k-- && cin >> word;) {
        uint64_t hash = 0;
        for (const char letter : word) hash = hash * 131 + letter;
        words.emplace(word.size(), hash);
    }
    vector<long long> ways(n + 1);
    ways[n] = 1;
    for (int i = n - 1; i >= 0; --i) {
        uint64_t hash = 0;
        for (int j = i; j < n; ++j) {
            hash = hash * 131 + s[j];
            if (words.count({j - i + 1, hash})) ways[i] += ways[j + 1];
        }
        ways[i] %= kModulus;
    }
    cout << ways[0] << '\n';
}

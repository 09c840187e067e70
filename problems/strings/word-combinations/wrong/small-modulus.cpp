// Trusts one well-known hash of 30 bits, for which colliding words are easy to find.
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    int k;
    cin >> s >> k;
    const int n = s.size();
    set<pair<int, long long>> words;  // length and hash
    for (string word; k-- && cin >> word;) {
        long long hash = 0;
        for (const char letter : word) hash = (hash * 31 + letter) % kModulus;
        words.emplace(word.size(), hash);
    }
    vector<long long> ways(n + 1);
    ways[n] = 1;
    for (int i = n - 1; i >= 0; --i) {
        long long hash = 0;
        for (int j = i; j < n; ++j) {
            hash = (hash * 31 + s[j]) % kModulus;
            if (words.count({j - i + 1, hash})) ways[i] += ways[j + 1];
        }
        ways[i] %= kModulus;
    }
    cout << ways[0] << '\n';
}

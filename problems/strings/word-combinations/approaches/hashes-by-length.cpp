// Tries only the lengths that words have, at most 1413, and looks the hash of the piece up among
// the words of that length. The base is random, and the modulus 2^61 - 1.
#include <bits/stdc++.h>

#include "string_hash.hpp"
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    int k;
    cin >> s >> k;
    const int n = s.size();
    map<int, vector<rt::StringHash>> by_length;
    for (string word; k-- && cin >> word;) by_length[word.size()].emplace_back(word);
    vector<pair<int, vector<rt::StringHash>>> groups(by_length.begin(), by_length.end());
    for (auto& group : groups) sort(group.second.begin(), group.second.end());
    const rt::SubstringHashes hashes(s);
    vector<long long> ways(n + 1);
    ways[0] = 1;
    for (int end = 1; end <= n; ++end) {
        for (const auto& [length, words] : groups) {
            if (length > end) break;
            if (binary_search(words.begin(), words.end(), hashes.hash(end - length, end)))
                ways[end] += ways[end - length];
        }
        ways[end] %= kModulus;
    }
    cout << ways[n] << '\n';
}

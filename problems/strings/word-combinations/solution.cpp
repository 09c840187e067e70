// Word Combinations: count the ways for each suffix; a trie finds the words that can start it.
// O(n^2 + total length).
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;
constexpr int kNodes = 1'000'001;

int child[kNodes][26];  // 0 for none, as the root is nobody's child
bool is_word[kNodes];

int main() {
    ios::sync_with_stdio(false);
    string s, word;
    int k, nodes = 1;
    cin >> s >> k;
    while (k--) {
        cin >> word;
        int node = 0;
        for (const char letter : word) {
            int& next = child[node][letter - 'a'];
            if (next == 0) next = nodes++;
            node = next;
        }
        is_word[node] = true;
    }
    const int n = s.size();
    vector<long long> ways(n + 1);
    ways[n] = 1;
    for (int i = n - 1; i >= 0; --i) {
        for (int j = i, node = 0; j < n; ++j) {
            node = child[node][s[j] - 'a'];
            if (node == 0) break;
            if (is_word[node]) ways[i] += ways[j + 1];
        }
        ways[i] %= kModulus;
    }
    cout << ways[0] << '\n';
}

// Leaves the trie at the first word, although a longer one may begin with it.
#include <bits/stdc++.h>

#include "trie.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    int k;
    cin >> s >> k;
    const int n = s.size();
    rt::Trie<> trie;
    for (string word; k-- && cin >> word;) trie.insert(word);
    vector<int> ways(n + 1);
    ways[n] = 1;
    for (int i = n - 1; i >= 0; --i) {
        int j = i, node = 0;
        while (j < n && node != -1 && trie.words_at(node) == 0) node = trie.child(node, s[j++]);
        if (trie.words_at(node) > 0) ways[i] = ways[j];
    }
    cout << ways[0] << '\n';
}

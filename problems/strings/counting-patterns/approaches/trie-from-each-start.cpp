// Walks down the trie of the patterns from each place of the text. O(n^2 + 26 m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;
    vector<array<int, 26>> child(1);
    vector<int> ends(k);
    for (int& node : ends) {
        string pattern;
        cin >> pattern;
        for (const char letter : pattern) {
            if (child[node][letter - 'a'] == 0) {
                child[node][letter - 'a'] = child.size();
                child.emplace_back();
            }
            node = child[node][letter - 'a'];
        }
    }
    vector<int> visits(child.size());
    for (size_t start = 0; start < text.size(); ++start) {
        int node = 0;
        for (size_t i = start; i < text.size(); ++i) {
            node = child[node][text[i] - 'a'];
            if (node == 0) break;
            ++visits[node];
        }
    }
    for (const int end : ends) cout << visits[end] << '\n';
}

// Notes when the text first reaches each node of the automaton of the patterns. O(n + 26 m).
#include <bits/stdc++.h>

#include "aho_corasick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;
    vector<string> patterns(k);
    for (string& pattern : patterns) cin >> pattern;
    const rt::AhoCorasick<> automaton(patterns);
    for (const int start : automaton.first_occurrences(text))
        cout << (start == -1 ? -1 : start + 1) << '\n';
}

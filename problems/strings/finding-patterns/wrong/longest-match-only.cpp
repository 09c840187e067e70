// Marks the nodes that the text visits, but not those behind their suffix links.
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
    vector<bool> seen(automaton.size());
    int node = 0;
    for (const char letter : text) seen[node = automaton.step(node, letter)] = true;
    for (const string& pattern : patterns) {
        node = 0;
        for (const char letter : pattern) node = automaton.step(node, letter);
        cout << (seen[node] ? "YES\n" : "NO\n");
    }
}

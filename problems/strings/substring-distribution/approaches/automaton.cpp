// Each state of the suffix automaton adds 1 to a range of lengths. O(26 n).
#include <bits/stdc++.h>

#include "suffix_automaton.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    const rt::SuffixAutomaton<> automaton(s);
    vector<int> count(n + 2);
    for (int v = 1; v < automaton.size(); ++v) {
        ++count[automaton[automaton[v].link].length + 1];
        --count[automaton[v].length + 1];
    }
    partial_sum(count.begin(), count.end(), count.begin());
    for (int length = 1; length <= n; ++length) cout << count[length] << (length < n ? ' ' : '\n');
}

// The longest state of the suffix automaton that ends at two or more places. O(26 n).
#include <bits/stdc++.h>

#include "suffix_automaton.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    const rt::SuffixAutomaton<> automaton(s);
    int length = 0, end = 0;
    for (int v = 1; v < automaton.size(); ++v) {
        if (automaton[v].occurrences < 2 || automaton[v].length < length) continue;
        length = automaton[v].length;
        end = automaton[v].first_end;
    }
    cout << (length == 0 ? "-1" : s.substr(end - length, length)) << '\n';
}

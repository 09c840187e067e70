// Visits the first k paths of the suffix automaton in depth-first order. O(26 (n + k)).
#include <bits/stdc++.h>

#include "suffix_automaton.hpp"
using namespace std;

int main() {
    string s;
    long long k;
    cin >> s >> k;
    const rt::SuffixAutomaton<> automaton(s);
    vector<int> path{0};
    string piece;
    for (int c = 0; k > 0;) {
        if (c == 26) {
            c = piece.back() - 'a' + 1;
            piece.pop_back();
            path.pop_back();
        } else if (const int next = automaton[path.back()].next[c]; next != 0) {
            piece += static_cast<char>('a' + c);
            path.push_back(next);
            c = 0;
            --k;
        } else {
            ++c;
        }
    }
    cout << piece << '\n';
}

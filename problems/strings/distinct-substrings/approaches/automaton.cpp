// Adds up the numbers of strings in the states of the suffix automaton. O(26 n).
#include <bits/stdc++.h>

#include "suffix_automaton.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    cout << rt::SuffixAutomaton<>(s).distinct_substrings() << '\n';
}

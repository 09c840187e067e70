// Walks down the suffix automaton, where a path counts once for each occurrence. O(26 n).
#include <bits/stdc++.h>

#include "suffix_automaton.hpp"
using namespace std;

int main() {
    string s;
    long long k;
    cin >> s >> k;
    cout << rt::SuffixAutomaton<>(s).kth_substring(k - 1, true) << '\n';
}

// Brute force: puts every substring in a set, and counts them by length.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 300);
    set<string> pieces;
    for (int start = 0; start < n; ++start) {
        for (int length = 1; start + length <= n; ++length) pieces.insert(s.substr(start, length));
    }
    vector<int> count(n + 1);
    for (const string& piece : pieces) ++count[piece.size()];
    for (int length = 1; length <= n; ++length) cout << count[length] << (length < n ? ' ' : '\n');
}

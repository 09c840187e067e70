// Brute force: counts every substring, and keeps a longest that is there twice.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 300);
    multiset<string> pieces;
    for (int start = 0; start < n; ++start) {
        for (int length = 1; start + length <= n; ++length) pieces.insert(s.substr(start, length));
    }
    string best;
    for (const string& piece : pieces) {
        if (piece.size() >= best.size() && pieces.count(piece) > 1) best = piece;
    }
    cout << (best.empty() ? "-1" : best) << '\n';
}

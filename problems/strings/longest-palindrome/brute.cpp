// Brute force: reverses every piece, from the longest down and from the right. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 500);
    for (int length = n; length >= 1; --length) {
        for (int begin = n - length; begin >= 0; --begin) {
            const string piece = s.substr(begin, length);
            if (piece != string(piece.rbegin(), piece.rend())) continue;
            cout << piece << '\n';
            return 0;
        }
    }
}

// Brute force: drops letters from the front of each prefix until it equals its reverse. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 500);
    for (int end = 1; end <= n; ++end) {
        string piece = s.substr(0, end);
        while (piece != string(piece.rbegin(), piece.rend())) piece.erase(0, 1);
        cout << piece.size() << ' ';
    }
    cout << '\n';
}

// Brute force: puts every substring in an ordered multiset.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string s;
    long long k;
    cin >> s >> k;
    const int n = s.size();
    toolkit::give_up_if(n > 300);
    multiset<string> pieces;
    for (int start = 0; start < n; ++start) {
        for (int length = 1; start + length <= n; ++length) pieces.insert(s.substr(start, length));
    }
    cout << *next(pieces.begin(), k - 1) << '\n';
}

// Brute force: lists the subsequences of every string, shortest first.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    size_t n;
    cin >> n;
    toolkit::give_up_if(n > 250);
    // A string is stored as a binary number, behind a leading 1.
    for (unsigned code = 2; code < 1 << 16; ++code) {
        string bits;
        for (int i = bit_width(code) - 2; i >= 0; --i) bits += "01"[code >> i & 1];
        set<int> found{1};
        for (const char bit : bits) {
            const vector<int> old(found.begin(), found.end());
            for (const int subsequence : old) found.insert(2 * subsequence + bit - '0');
        }
        if (found.size() - 1 != n) continue;
        cout << bits << '\n';
        return 0;
    }
    toolkit::give_up_if(true);
}

// Brute force: counts the letters of every substring. O(26 n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    toolkit::give_up_if(s.size() > 2500);
    const set<char> letters(s.begin(), s.end());
    int special = 0;
    for (size_t l = 0; l < s.size(); ++l) {
        array<int, 128> times{};
        for (size_t r = l; r < s.size(); ++r) {
            const int wanted = ++times[s[r]];
            special +=
                all_of(letters.begin(), letters.end(), [&](char c) { return times[c] == wanted; });
        }
    }
    cout << special << '\n';
}

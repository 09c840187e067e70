// Brute force: puts what each choice of letters spells into a set. O(2^n) choices.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 16);
    set<string> spelled;
    for (int kept = 1; kept < 1 << n; ++kept) {
        string word;
        for (int i = 0; i < n; ++i) {
            if (kept >> i & 1) word += s[i];
        }
        spelled.insert(word);
    }
    cout << spelled.size() << '\n';
}

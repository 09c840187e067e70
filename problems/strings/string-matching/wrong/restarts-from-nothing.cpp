// After a mismatch or an occurrence, forgets all the letters before the current one.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string text, pattern;
    cin >> text >> pattern;
    size_t matched = 0, found = 0;
    for (const char letter : text) {
        if (pattern[matched] != letter) matched = 0;
        if (pattern[matched] == letter) ++matched;
        if (matched == pattern.size()) {
            ++found;
            matched = 0;
        }
    }
    cout << found << '\n';
}

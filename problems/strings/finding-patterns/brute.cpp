// Brute force: compares each pattern with the text at every place.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;
    toolkit::give_up_if(text.size() > 2000);
    while (k--) {
        string pattern;
        cin >> pattern;
        bool found = false;
        for (size_t i = 0; i < text.size(); ++i)
            found |= text.compare(i, pattern.size(), pattern) == 0;
        cout << (found ? "YES\n" : "NO\n");
    }
}

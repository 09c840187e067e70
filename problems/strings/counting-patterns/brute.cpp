// Brute force: counts the places at which the text agrees with the pattern.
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
        int count = 0;
        for (size_t i = 0; i < text.size(); ++i)
            count += text.compare(i, pattern.size(), pattern) == 0;
        cout << count << '\n';
    }
}

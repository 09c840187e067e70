// Brute force: tries the places from left to right.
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
        const int n = text.size();
        int start = 0;
        while (start < n && text.compare(start, pattern.size(), pattern) != 0) ++start;
        cout << (start < n ? start + 1 : -1) << '\n';
    }
}

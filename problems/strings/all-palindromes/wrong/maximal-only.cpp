// Counts only the longest palindrome around each centre, and not those inside it.
#include <bits/stdc++.h>

#include "manacher.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    const vector<int> length = rt::manacher(s);
    vector<int> longest(n + 1, 1);
    for (int centre = 1; centre < 2 * n; ++centre) {
        const int end = (centre + length[centre]) / 2;
        longest[end] = max(longest[end], length[centre]);
    }
    for (int end = 1; end <= n; ++end) cout << longest[end] << ' ';
    cout << '\n';
}

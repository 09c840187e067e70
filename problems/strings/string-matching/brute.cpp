// Brute force: cuts out the piece at each position and compares it. O(n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string text, pattern;
    cin >> text >> pattern;
    const int n = text.size(), m = pattern.size();
    toolkit::give_up_if(1LL * n * m > 100'000'000);
    int found = 0;
    for (int i = 0; i < n; ++i) found += text.substr(i, m) == pattern;
    cout << found << '\n';
}

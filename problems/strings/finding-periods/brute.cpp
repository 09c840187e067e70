// Brute force: stamps each prefix until the ribbon is full, and compares. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 5000);
    for (int p = 1; p <= n; ++p) {
        string ribbon;
        while (ribbon.size() < s.size()) ribbon += s.substr(0, p);
        if (ribbon.substr(0, n) == s) cout << p << ' ';
    }
    cout << '\n';
}

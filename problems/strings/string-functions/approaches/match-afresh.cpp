// Matches from nothing at every position. O(n^2) on a string of one letter.
#include <bits/stdc++.h>

#include "fast_io.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<int> z(n), pi(n);
    for (int i = 1; i < n; ++i) {
        for (int k = 0; i + k < n && s[k] == s[i + k]; ++k) {
            z[i] = k + 1;
            pi[i + k] = max(pi[i + k], k + 1);
        }
    }
    rt::FastWriter out;
    out.line(z);
    out.line(pi);
}

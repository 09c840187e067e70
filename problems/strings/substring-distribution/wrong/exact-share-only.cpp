// Counts an LCP as a repeat of its own length, but not of the shorter ones.
#include <bits/stdc++.h>

#include "lcp_array.hpp"
#include "suffix_array.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    vector<int> repeats(n + 1);
    for (const int shared : rt::lcp_array(s, rt::suffix_array(s))) ++repeats[shared];
    for (int length = 1; length <= n; ++length)
        cout << n - length + 1 - repeats[length] << (length < n ? ' ' : '\n');
}

// A suffix is a border if it matches the start of the string to its very end. O(n).
#include <bits/stdc++.h>

#include "z_function.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    const vector<int> z = rt::z_function(s);
    for (int length = 1; length < n; ++length) {
        if (z[n - length] == length) cout << length << ' ';
    }
    cout << '\n';
}

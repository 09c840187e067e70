// Stops at half of the string, as if a prefix and a suffix could not overlap.
#include <bits/stdc++.h>

#include "z_function.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    const vector<int> z = rt::z_function(s);
    for (int length = 1; length <= n / 2; ++length) {
        if (z[n - length] == length) cout << length << ' ';
    }
    cout << '\n';
}

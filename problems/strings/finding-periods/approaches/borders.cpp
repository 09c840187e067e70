// Each border of length k gives the period n - k. O(n).
#include <bits/stdc++.h>

#include "prefix_function.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    const vector<int> border = rt::prefix_function(s);
    for (int k = border.back(); k > 0; k = border[k - 1]) cout << n - k << ' ';
    cout << n << '\n';
}

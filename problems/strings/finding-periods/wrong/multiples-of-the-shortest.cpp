// Takes every period below n to be a multiple of the shortest.
#include <bits/stdc++.h>

#include "prefix_function.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    const int shortest = n - rt::prefix_function(s).back();
    for (int p = shortest; p < n; p += shortest) cout << p << ' ';
    cout << n << '\n';
}

// Brute force: cuts out the prefix and the suffix of each length. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 10'000);
    for (int length = 1; length < n; ++length) {
        if (s.substr(0, length) == s.substr(n - length)) cout << length << ' ';
    }
    cout << '\n';
}

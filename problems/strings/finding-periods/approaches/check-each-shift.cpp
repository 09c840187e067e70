// Compares letters p apart until two differ. O(n^2) on a string of one letter.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    for (int p = 1; p <= n; ++p) {
        int i = p;
        while (i < n && s[i] == s[i - p]) ++i;
        if (i == n) cout << p << ' ';
    }
    cout << '\n';
}

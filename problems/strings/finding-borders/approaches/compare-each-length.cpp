// Compares each prefix with its suffix in place. O(n^2) on a string of one letter.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    for (int length = 1; length < n; ++length) {
        if (s.compare(0, length, s, n - length, length) == 0) cout << length << ' ';
    }
    cout << '\n';
}

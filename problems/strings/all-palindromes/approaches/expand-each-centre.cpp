// Visits every palindrome, of which a string of one letter has n (n + 1) / 2.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<int> longest(n);
    for (int centre = 0; centre < 2 * n - 1; ++centre) {
        for (int first = centre / 2, last = centre - first;
             first >= 0 && last < n && s[first] == s[last]; --first, ++last) {
            longest[last] = max(longest[last], last - first + 1);
        }
    }
    for (const int length : longest) cout << length << ' ';
    cout << '\n';
}

// String Matching: the prefix function of the pattern, a separator and the text. O(n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string text, pattern;
    cin >> text >> pattern;
    const string s = pattern + '#' + text;
    const int size = s.size();
    vector<int> border(size);  // the length of the longest border of s[0..i]
    for (int i = 1; i < size; ++i) {
        int length = border[i - 1];
        while (length > 0 && s[length] != s[i]) length = border[length - 1];
        border[i] = length + (s[length] == s[i]);
    }
    cout << count(border.begin(), border.end(), static_cast<int>(pattern.size())) << '\n';
}

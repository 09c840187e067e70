// Grows a palindrome from nothing around every centre. O(n^2) on a string of one letter.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    int start = 0, record = 0;
    for (int centre = 1; centre < 2 * n; ++centre) {
        int begin = centre / 2, end = centre - begin;
        while (begin > 0 && end < n && s[begin - 1] == s[end]) {
            --begin;
            ++end;
        }
        if (end - begin > record) {
            start = begin;
            record = end - begin;
        }
    }
    cout << s.substr(start, record) << '\n';
}

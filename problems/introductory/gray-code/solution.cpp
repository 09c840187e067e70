// Gray Code: the shorter list after a 0, and then its mirror image after a 1. O(n 2^n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<string> code{""};
    while (n--) {
        vector<string> longer;
        for (const string& bits : code) longer.push_back('0' + bits);
        reverse(code.begin(), code.end());
        for (const string& bits : code) longer.push_back('1' + bits);
        code = longer;
    }
    for (const string& bits : code) cout << bits << '\n';
}

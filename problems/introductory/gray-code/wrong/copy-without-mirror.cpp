// Repeats the shorter list forwards, so every position may change between the two parts.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<string> code{""};
    while (n--) {
        vector<string> longer;
        for (const string& bits : code) longer.push_back('0' + bits);
        for (const string& bits : code) longer.push_back('1' + bits);
        code = longer;
    }
    for (const string& bits : code) cout << bits << '\n';
}

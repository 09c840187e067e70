// Lays the string over itself at every shift, and finds the longest run that agrees. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    int length = 0, end = 0;
    for (int shift = 1; shift < n; ++shift) {
        for (int i = shift, run = 0; i < n; ++i) {
            run = s[i] == s[i - shift] ? run + 1 : 0;
            if (run <= length) continue;
            length = run;
            end = i + 1;
        }
    }
    cout << (length == 0 ? "-1" : s.substr(end - length, length)) << '\n';
}

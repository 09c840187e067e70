// Goes on searching from the end of each match.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text;
    int k;
    cin >> text >> k;
    while (k--) {
        string pattern;
        cin >> pattern;
        int count = 0;
        for (size_t at = 0; (at = text.find(pattern, at)) != string::npos; at += pattern.size())
            ++count;
        cout << count << '\n';
    }
}

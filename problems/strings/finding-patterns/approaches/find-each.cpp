// Searches the whole text anew for each pattern. O(n m).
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
        cout << (text.find(pattern) != string::npos ? "YES\n" : "NO\n");
    }
}

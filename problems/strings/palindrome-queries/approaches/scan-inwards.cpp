// Compares letters from both ends until two differ. O(n m) on long palindromes.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    string s;
    cin >> n >> m >> s;
    while (m--) {
        int type, a;
        cin >> type >> a;
        --a;
        if (type == 1) {
            cin >> s[a];
        } else {
            int b;
            cin >> b;
            while (a < b && s[a] == s[b - 1]) {
                ++a;
                --b;
            }
            cout << (a >= b ? "YES\n" : "NO\n");
        }
    }
}

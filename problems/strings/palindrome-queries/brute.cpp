// Brute force: cuts out the piece and reverses it. O(n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    string s;
    cin >> n >> m >> s;
    toolkit::give_up_if(1LL * n * m > 100'000'000);
    while (m--) {
        int type, a;
        cin >> type >> a;
        --a;
        if (type == 1) {
            cin >> s[a];
        } else {
            int b;
            cin >> b;
            const string piece = s.substr(a, b - a);
            cout << (piece == string(piece.rbegin(), piece.rend()) ? "YES\n" : "NO\n");
        }
    }
}

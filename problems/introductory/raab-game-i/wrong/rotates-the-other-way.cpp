// Rotates by b, which gives each player the other's score.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, a, b;
        cin >> n >> a >> b;
        if (a + b > n || (a == 0) != (b == 0)) {
            cout << "NO\n";
            continue;
        }
        cout << "YES\n";
        for (int i = 0; i < n; ++i) cout << i + 1 << ' ';
        cout << '\n';
        for (int i = 0; i < n; ++i) cout << (i < a + b ? (i + b) % (a + b) : i) + 1 << ' ';
        cout << '\n';
    }
}

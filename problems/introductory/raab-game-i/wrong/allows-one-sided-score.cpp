// Does not see that a player who scores must also lose a round.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, a, b;
        cin >> n >> a >> b;
        if (a + b > n) {
            cout << "NO\n";
            continue;
        }
        cout << "YES\n";
        for (int i = 0; i < n; ++i) cout << i + 1 << ' ';
        cout << '\n';
        for (int i = 0; i < n; ++i) cout << (i < a + b ? (i + a) % (a + b) : i) + 1 << ' ';
        cout << '\n';
    }
}

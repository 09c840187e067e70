// Coin Piles: the total is a multiple of 3, and no pile is over twice the other. O(t).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        long long a, b;
        cin >> a >> b;
        const bool possible = (a + b) % 3 == 0 && a <= 2 * b && b <= 2 * a;
        cout << (possible ? "YES\n" : "NO\n");
    }
}

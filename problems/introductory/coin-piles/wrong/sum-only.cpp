// Forgets that one pile may be too large for the other.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int a, b;
        cin >> a >> b;
        cout << ((a + b) % 3 == 0 ? "YES\n" : "NO\n");
    }
}

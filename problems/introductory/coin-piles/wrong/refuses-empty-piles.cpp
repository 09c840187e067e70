// Says NO whenever a pile is empty, even if both are.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int a, b;
        cin >> a >> b;
        const bool possible = min(a, b) > 0 && (a + b) % 3 == 0 && max(a, b) <= 2 * min(a, b);
        cout << (possible ? "YES\n" : "NO\n");
    }
}

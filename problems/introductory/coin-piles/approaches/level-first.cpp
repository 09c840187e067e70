// Takes two from the larger pile until the piles are level. Then two moves take three from each.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int a, b;
        cin >> a >> b;
        const int level = min(a, b) - abs(a - b);
        cout << (level >= 0 && level % 3 == 0 ? "YES\n" : "NO\n");
    }
}

// Point Location Test: the sign of a cross product. O(1) a test.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        long long x1, y1, x2, y2, x3, y3;
        cin >> x1 >> y1 >> x2 >> y2 >> x3 >> y3;
        const long long cross = (x2 - x1) * (y3 - y1) - (y2 - y1) * (x3 - x1);
        cout << (cross > 0 ? "LEFT\n" : cross < 0 ? "RIGHT\n" : "TOUCH\n");
    }
}

// Keeps only 32 bits of the cross product.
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
        const int cross = static_cast<int>((x2 - x1) * (y3 - y1) - (y2 - y1) * (x3 - x1));
        cout << (cross > 0 ? "LEFT\n" : cross < 0 ? "RIGHT\n" : "TOUCH\n");
    }
}

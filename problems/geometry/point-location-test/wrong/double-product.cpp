// Computes in doubles, which round the two products.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        double x1, y1, x2, y2, x3, y3;
        cin >> x1 >> y1 >> x2 >> y2 >> x3 >> y3;
        const double one = (x2 - x1) * (y3 - y1), other = (y2 - y1) * (x3 - x1);
        cout << (one > other ? "LEFT\n" : one < other ? "RIGHT\n" : "TOUCH\n");
    }
}

// Brute force: finds the line's height at x3 as a whole part and a remainder, and sees whether the
// point is above it. For someone who looks to the right, above is left.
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
        if (x1 == x2) {
            cout << (x3 == x1 ? "TOUCH\n" : (x3 < x1) == (y1 < y2) ? "LEFT\n" : "RIGHT\n");
            continue;
        }
        const long long run = abs(x2 - x1);
        auto [whole, rest] = lldiv((y2 - y1) * (x1 < x2 ? x3 - x1 : x1 - x3), run);
        if (rest < 0) --whole;
        if (y3 == y1 + whole && rest == 0) {
            cout << "TOUCH\n";
        } else {
            cout << ((y3 > y1 + whole) == (x1 < x2) ? "LEFT\n" : "RIGHT\n");
        }
    }
}

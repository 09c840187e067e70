// Tests only the sides, and so joins any two segments of one line.
#include <bits/stdc++.h>
using namespace std;

struct Point {
    long long x, y;
};

int side(Point a, Point b, Point c) {
    const long long cross = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    return (cross > 0) - (cross < 0);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        Point a, b, c, d;
        cin >> a.x >> a.y >> b.x >> b.y >> c.x >> c.y >> d.x >> d.y;
        const bool reach = side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
        cout << (reach ? "YES\n" : "NO\n");
    }
}

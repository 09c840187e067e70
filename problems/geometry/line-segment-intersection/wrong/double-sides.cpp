// Computes in doubles, which round the two halves of a cross product.
#include <bits/stdc++.h>
using namespace std;

struct Point {
    double x, y;
};

int side(Point a, Point b, Point c) {
    const double one = (b.x - a.x) * (c.y - a.y), other = (b.y - a.y) * (c.x - a.x);
    return (one > other) - (one < other);
}

bool overlap(double a, double b, double c, double d) {
    return max(min(a, b), min(c, d)) <= min(max(a, b), max(c, d));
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
        const bool boxes = overlap(a.x, b.x, c.x, d.x) && overlap(a.y, b.y, c.y, d.y);
        cout << (reach && boxes ? "YES\n" : "NO\n");
    }
}

// Computes in doubles, which round the two halves of a cross product.
#include <bits/stdc++.h>
using namespace std;

struct Point {
    double x, y;
};

string locate(const vector<Point>& polygon, Point p) {
    bool inside = false;
    Point previous = polygon.back();
    for (const Point vertex : polygon) {
        Point a{previous.x - p.x, previous.y - p.y}, b{vertex.x - p.x, vertex.y - p.y};
        if (a.y > b.y) swap(a, b);
        const double one = a.x * b.y, other = a.y * b.x;
        if (one == other && a.x * b.x + a.y * b.y <= 0) return "BOUNDARY";
        if (a.y <= 0 && 0 < b.y && one > other) inside = !inside;
        previous = vertex;
    }
    return inside ? "INSIDE" : "OUTSIDE";
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<Point> polygon(n);
    for (auto& [x, y] : polygon) cin >> x >> y;
    while (m--) {
        Point p;
        cin >> p.x >> p.y;
        cout << locate(polygon, p) << '\n';
    }
}

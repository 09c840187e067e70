// Lets both ends of an edge count, so a ray through a vertex crosses twice.
#include <bits/stdc++.h>
using namespace std;

struct Point {
    long long x, y;
};

string locate(const vector<Point>& polygon, Point p) {
    bool inside = false;
    Point previous = polygon.back();
    for (const Point vertex : polygon) {
        Point a{previous.x - p.x, previous.y - p.y}, b{vertex.x - p.x, vertex.y - p.y};
        if (a.y > b.y) swap(a, b);
        const long long cross = a.x * b.y - a.y * b.x;
        if (cross == 0 && a.x * b.x + a.y * b.y <= 0) return "BOUNDARY";
        if (a.y <= 0 && 0 <= b.y && cross > 0) inside = !inside;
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

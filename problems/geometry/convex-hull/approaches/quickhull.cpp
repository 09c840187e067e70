// Quickhull: the point farthest outside a chord is on the hull, and splits the chord in two.
#include <bits/stdc++.h>
using namespace std;

using Point = pair<long long, long long>;

vector<Point> hull;

// Adds a, and the hull's points between a and b on the left of the chord or on it.
void add_side(Point a, Point b, const vector<Point>& points) {
    vector<Point> outside;
    Point apex;
    long long farthest = 0;
    for (const Point& p : points) {
        const long long height = (b.first - a.first) * (p.second - a.second) -
                                 (b.second - a.second) * (p.first - a.first);
        if (height < 0 || p == a || p == b) continue;
        outside.push_back(p);
        if (height > farthest) farthest = height, apex = p;
    }
    if (farthest == 0) {
        hull.push_back(a);
        hull.insert(hull.end(), outside.begin(), outside.end());
        return;
    }
    add_side(a, apex, outside);
    add_side(apex, b, outside);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Point> points(n);
    for (auto& [x, y] : points) cin >> x >> y;
    const auto [first, last] = minmax_element(points.begin(), points.end());
    add_side(*first, *last, points);
    add_side(*last, *first, points);
    cout << hull.size() << '\n';
    for (const auto& [x, y] : hull) cout << x << ' ' << y << '\n';
}

// Finds each next corner, and the points on the way to it, by a scan. O(n h) for h corners.
#include <bits/stdc++.h>
using namespace std;

using Point = pair<long long, long long>;

long long turn(Point a, Point b, Point c) {
    return (b.first - a.first) * (c.second - a.second) -
           (b.second - a.second) * (c.first - a.first);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Point> points(n), hull;
    for (auto& [x, y] : points) cin >> x >> y;
    const Point start = *min_element(points.begin(), points.end());
    Point from = start;
    do {
        const auto reach = [&](Point p) {
            return abs(p.first - from.first) + abs(p.second - from.second);
        };
        Point to = from;
        for (const Point& p : points) {
            const long long side = turn(from, to, p);
            if (side < 0 || (side == 0 && reach(p) > reach(to))) to = p;
        }
        for (const Point& p : points) {
            if (turn(from, to, p) == 0 && p != to) hull.push_back(p);
        }
        from = to;
    } while (from != start);
    cout << hull.size() << '\n';
    for (const auto& [x, y] : hull) cout << x << ' ' << y << '\n';
}

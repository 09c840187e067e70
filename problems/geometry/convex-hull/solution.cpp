// Convex Hull: Andrew's monotone chain, keeping the points along the sides. O(n log n).
#include <bits/stdc++.h>
using namespace std;

using Point = pair<long long, long long>;

bool turns_right(Point a, Point b, Point c) {
    return (b.first - a.first) * (c.second - a.second) <
           (b.second - a.second) * (c.first - a.first);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Point> points(n), hull;
    for (auto& [x, y] : points) cin >> x >> y;
    sort(points.begin(), points.end());
    for (int pass = 0; pass < 2; ++pass) {  // the lower chain, then the upper
        vector<Point> chain;
        for (const Point& point : points) {
            while (chain.size() >= 2 && turns_right(chain[chain.size() - 2], chain.back(), point)) {
                chain.pop_back();
            }
            chain.push_back(point);
        }
        hull.insert(hull.end(), chain.begin(), chain.end() - 1);
        reverse(points.begin(), points.end());
    }
    cout << hull.size() << '\n';
    for (const auto& [x, y] : hull) cout << x << ' ' << y << '\n';
}

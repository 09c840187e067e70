// The farthest point from any place is among the points nearest to the four corners. O(n).
#include <bits/stdc++.h>
using namespace std;

using Point = pair<long long, long long>;

long long way(Point a, Point b) { return abs(a.first - b.first) + abs(a.second - b.second); }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    constexpr long long kEdge = 1'000'000'000;
    const Point corners[4] = {{kEdge, kEdge}, {kEdge, -kEdge}, {-kEdge, kEdge}, {-kEdge, -kEdge}};
    Point nearest[4];
    int n;
    cin >> n;
    long long best = 0;
    for (int i = 0; i < n; ++i) {
        Point p;
        cin >> p.first >> p.second;
        for (int c = 0; c < 4; ++c) {
            if (i > 0) best = max(best, way(p, nearest[c]));
            if (i == 0 || way(p, corners[c]) < way(nearest[c], corners[c])) nearest[c] = p;
        }
        cout << best << '\n';
    }
}

// Brute force: solves a + s (b - a) = c + t (d - c) in fractions, and wants s and t in [0, 1].
#include <bits/stdc++.h>
using namespace std;

using Point = pair<long long, long long>;

bool meet(Point a, Point b, Point c, Point d) {
    const long long p = b.first - a.first, q = c.first - d.first, e = c.first - a.first;
    const long long u = b.second - a.second, v = c.second - d.second, f = c.second - a.second;
    // Cramer's rule for p s + q t = e and u s + v t = f.
    const long long below = p * v - q * u, s = e * v - q * f, t = p * f - e * u;
    if (below > 0) return 0 <= s && s <= below && 0 <= t && t <= below;
    if (below < 0) return below <= s && s <= 0 && below <= t && t <= 0;
    if (t != 0) return false;
    const auto between = [](Point one, Point middle, Point other) {
        return (one <= middle && middle <= other) || (other <= middle && middle <= one);
    };
    return between(a, c, b) || between(a, d, b) || between(c, a, d);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        Point ends[4];
        for (auto& [x, y] : ends) cin >> x >> y;
        cout << (meet(ends[0], ends[1], ends[2], ends[3]) ? "YES\n" : "NO\n");
    }
}

// Without Pick's theorem. Moves every lattice point a little up and far less to the right, so that
// none is on the boundary, and counts those inside as under a top edge but not under a bottom edge.
// Then takes away the boundary points that moved inside. Sums are modulo 2^64. O(n log C).
#include <bits/stdc++.h>
using namespace std;

using Count = unsigned long long;
using Point = pair<long long, long long>;

// The sum of floor((a i + b) / m) for i in [0, n), with b >= 0.
Count floor_sum(long long n, long long m, long long a, long long b) {
    const long long rest = (a % m + m) % m;
    const Count whole = static_cast<Count>(n * (n - 1) / 2) * ((a - rest) / m) + b / m * n;
    const long long top = rest * n + b % m;
    return top < m ? whole : whole + floor_sum(top / m, rest, m, top % m);
}

long long turn(Point a, Point b, Point c) {
    return (b.first - a.first) * (c.second - a.second) -
           (b.second - a.second) * (c.first - a.first);
}

// Whether the move goes to the left of the edge from a to b.
bool moves_in(Point a, Point b) {
    return a.first != b.first ? a.first < b.first : a.second > b.second;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Point> p(n);
    for (auto& [x, y] : p) cin >> x >> y;
    rotate(p.begin(), min_element(p.begin(), p.end()), p.end());
    if (turn(p.back(), p[0], p[1]) < 0) reverse(p.begin(), p.end());
    Count inside = 0, boundary = 0;
    for (int i = 0; i < n; ++i) {
        const Point a = p[i], b = p[(i + 1) % n], c = p[(i + 2) % n];
        const auto [left, right] = minmax(a, b);
        const long long dx = right.first - left.first, dy = right.second - left.second;
        if (dx > 0) {
            const Count under = dx * left.second + floor_sum(dx, dx, dy, dx - 1);
            inside += a < b ? -under : under;
        }
        const long long steps = gcd(dx, dy);
        boundary += steps;
        if (moves_in(a, b)) inside -= steps - 1;
        inside -=
            turn(a, b, c) > 0 ? moves_in(a, b) && moves_in(b, c) : moves_in(a, b) || moves_in(b, c);
    }
    cout << inside << ' ' << boundary << '\n';
}

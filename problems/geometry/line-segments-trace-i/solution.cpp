// Line Segments Trace I: the upper envelope on a stack, then one pointer. O(n log n + m).
#include <bits/stdc++.h>
using namespace std;

struct Line {
    long long a, b;
    long long at(int x) const { return a * x + b; }
};

// For rising slopes: whether r overtakes q no later than q overtakes p.
bool hidden(Line p, Line q, Line r) {
    return (q.b - r.b) * (q.a - p.a) <= (p.b - q.b) * (r.a - q.a);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<Line> lines(n), hull;
    for (Line& line : lines) {
        int y1, y2;
        cin >> y1 >> y2;
        line = {(y2 - y1) / m, y1};
    }
    sort(lines.begin(), lines.end(), [](Line p, Line q) { return tie(p.a, p.b) < tie(q.a, q.b); });
    for (const Line line : lines) {
        if (!hull.empty() && hull.back().a == line.a) hull.pop_back();
        while (hull.size() >= 2 && hidden(hull[hull.size() - 2], hull.back(), line))
            hull.pop_back();
        hull.push_back(line);
    }
    size_t top = 0;
    for (int x = 0; x <= m; ++x) {
        while (top + 1 < hull.size() && hull[top + 1].at(x) >= hull[top].at(x)) ++top;
        cout << hull[top].at(x) << " \n"[x == m];
    }
}

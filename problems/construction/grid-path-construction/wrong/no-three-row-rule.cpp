// Knows the obstacles of the colours and of one and two rows, but not that of three rows.
#include <bits/stdc++.h>
using namespace std;

struct Cell {
    int y, x;  // from 0
    bool operator==(Cell other) const { return y == other.y && x == other.x; }
    bool black() const { return (y + x) % 2 == 1; }
};
using Path = vector<Cell>;

bool possible(int n, int m, Cell s, Cell t) {
    if (s == t) return n * m == 1;
    if (n > m) return possible(m, n, {s.x, s.y}, {t.x, t.y});
    if (s.black() + t.black() != (n * m % 2 == 0)) return false;
    if (s.x > t.x) swap(s, t);
    if (n == 1) return s.x == 0 && t.x == m - 1;
    if (n == 2) return s.x != t.x || s.x == 0 || s.x == m - 1;
    return true;
}

Path solve(int n, int m, Cell s, Cell t);

// Solves without the last two columns, and then takes a detour through them. Empty on failure.
Path strip(int n, int m, Cell s, Cell t) {
    if (max(s.x, t.x) >= m - 2 || !possible(n, m - 2, s, t)) return {};
    Path path = solve(n, m - 2, s, t), ring;
    const auto edge = adjacent_find(path.begin(), path.end(),
                                    [&](Cell a, Cell b) { return min(a.x, b.x) == m - 3; });
    if (edge == path.end()) return {};
    for (int y = 0; y < n; ++y) ring.push_back({y, m - 2});
    for (int y = n - 1; y >= 0; --y) ring.push_back({y, m - 1});
    rotate(ring.begin(), ring.begin() + max(edge[0].y, edge[1].y), ring.end());
    if (edge[0].y < edge[1].y) reverse(ring.begin(), ring.end());
    path.insert(edge + 1, ring.begin(), ring.end());
    return path;
}

// Covers the columns before a cut, crosses it, and covers the others. Empty on failure.
Path split(int n, int m, Cell s, Cell t) {
    for (int cut = s.x + 1; cut <= t.x; ++cut) {
        const Cell end{t.y, t.x - cut};
        for (int y = 0; y < n; ++y) {
            if (!possible(n, cut, s, {y, cut - 1}) || !possible(n, m - cut, {y, 0}, end)) continue;
            Path path = solve(n, cut, s, {y, cut - 1});
            for (const Cell cell : solve(n, m - cut, {y, 0}, end))
                path.push_back({cell.y, cell.x + cut});
            return path;
        }
    }
    return {};
}

// Backtracking: tries to go on from the path through this cell.
bool extend(int n, int m, Path& path, Cell cell, Cell t) {
    const auto [y, x] = cell;
    if (y < 0 || y >= n || x < 0 || x >= m || count(path.begin(), path.end(), cell)) return false;
    path.push_back(cell);
    if (cell == t) {
        if (static_cast<int>(path.size()) == n * m) return true;
    } else {
        for (const Cell next : {Cell{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}) {
            if (extend(n, m, path, next, t)) return true;
        }
    }
    path.pop_back();
    return false;
}

// The case must be possible. Four quarter turns try every side, and bring the grid back.
Path solve(int n, int m, Cell s, Cell t) {
    Path path;
    for (int turns = 0; turns < 4; ++turns) {
        if (path.empty()) path = strip(n, m, s, t);
        if (path.empty()) path = split(n, m, s, t);
        const auto turned = [&](Cell cell) { return Cell{cell.x, n - 1 - cell.y}; };
        for (Cell& cell : path) cell = turned(cell);
        s = turned(s);
        t = turned(t);
        swap(n, m);
    }
    if (path.empty()) extend(n, m, path, s, t);
    return path;
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n, m, y1, x1, y2, x2;
        cin >> n >> m >> y1 >> x1 >> y2 >> x2;
        const Cell s{y1 - 1, x1 - 1}, t{y2 - 1, x2 - 1};
        if (!possible(n, m, s, t)) {
            cout << "NO\n";
            continue;
        }
        const Path path = solve(n, m, s, t);
        string steps;
        for (size_t i = 1; i < path.size(); ++i) {
            const Cell from = path[i - 1], to = path[i];
            steps += to.y < from.y ? 'U' : to.y > from.y ? 'D' : to.x < from.x ? 'L' : 'R';
        }
        cout << "YES\n" << steps << '\n';
    }
}

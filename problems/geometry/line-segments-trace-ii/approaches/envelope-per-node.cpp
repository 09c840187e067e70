// Hands the planks, by falling slope, to the nodes of a segment tree. Each node keeps its upper
// envelope on a stack, with the leftmost line on top. O((n + m) log (n + m)).
#include <bits/stdc++.h>
using namespace std;

struct Line {
    long long a, b;
    long long at(int x) const { return a * x + b; }
};

void push(vector<Line>& hull, Line r) {
    if (!hull.empty() && hull.back().a == r.a) return;
    for (; hull.size() >= 2; hull.pop_back()) {
        const Line p = hull[hull.size() - 2], q = hull.back();
        if (__int128_t{r.b - q.b} * (p.a - q.a) < __int128_t{q.b - p.b} * (q.a - r.a)) break;
    }
    hull.push_back(r);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<array<long long, 4>> planks(n);
    for (auto& [a, b, x1, x2] : planks) {
        long long y1, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        a = (y2 - y1) / (x2 - x1);
        b = y1 - a * x1;
    }
    sort(planks.rbegin(), planks.rend());
    const int leaves = m + 1;
    vector<vector<Line>> hulls(2 * leaves);
    for (const auto& [a, b, x1, x2] : planks) {
        for (long long l = x1 + leaves, r = x2 + 1 + leaves; l < r; l /= 2, r /= 2) {
            if (l % 2 == 1) push(hulls[l++], {a, b});
            if (r % 2 == 1) push(hulls[--r], {a, b});
        }
    }
    for (int x = 0; x <= m; ++x) {
        long long highest = -1;
        for (int node = x + leaves; node > 0; node /= 2) {
            vector<Line>& hull = hulls[node];
            while (hull.size() >= 2 && hull[hull.size() - 2].at(x) >= hull.back().at(x))
                hull.pop_back();
            if (!hull.empty()) highest = max(highest, hull.back().at(x));
        }
        cout << highest << " \n"[x == m];
    }
}

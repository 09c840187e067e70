// Halves the range of starts. A segment that spans the range joins a convex hull, and the others go
// down, still sorted by slope. O(n log n).
#include <bits/stdc++.h>
using namespace std;

struct Segment {
    int begin, end;
    long long slope, intercept;
    long long at(int s) const { return slope * s + intercept; }
};

vector<long long> best;

bool hidden(const Segment& a, const Segment& b, const Segment& c) {
    return __int128_t{a.intercept - c.intercept} * (b.slope - a.slope) <=
           __int128_t{a.intercept - b.intercept} * (c.slope - a.slope);
}

void solve(int low, int high, const vector<Segment>& segments, int depth) {
    if (segments.empty()) return;
    static vector<Segment> hull, lists[20][2];
    auto& [lower, upper] = lists[depth];
    hull.clear();
    lower.clear();
    upper.clear();
    const int middle = (low + high) / 2;
    for (const Segment& next : segments) {
        if (next.begin > low || next.end < high) {
            if (next.begin < middle) lower.push_back(next);
            if (next.end > middle) upper.push_back(next);
            continue;
        }
        if (!hull.empty() && hull.back().slope == next.slope) {
            if (hull.back().intercept >= next.intercept) continue;
            hull.pop_back();
        }
        while (hull.size() > 1 && hidden(hull.end()[-2], hull.back(), next)) hull.pop_back();
        hull.push_back(next);
    }
    size_t top = 0;
    for (int s = low; s < high && !hull.empty(); ++s) {
        while (top + 1 < hull.size() && hull[top + 1].at(s) >= hull[top].at(s)) ++top;
        best[s] = max(best[s], hull[top].at(s));
    }
    solve(low, middle, lower, depth + 1);
    solve(middle, high, upper, depth + 1);
}

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    const int windows = n - k + 1;
    vector<Segment> segments;
    const auto add = [&](int begin, int end, long long slope, long long intercept) {
        begin = max(begin, 0);
        end = min(end, windows);
        if (begin < end) segments.push_back({begin, end, slope, intercept});
    };
    x.push_back(0);
    vector<pair<long long, int>> open;  // height and start
    for (int r = 0; r <= n; ++r) {
        int l = r;
        for (; !open.empty() && open.back().first >= x[r]; open.pop_back()) {
            const long long height = open.back().first;
            l = open.back().second;
            const int width = min(k, r - l);
            add(l - k + 1, l - k + width, height, height * (k - l));
            add(l - k + width, r - width + 1, 0, height * width);
            add(r - width + 1, r, -height, height * r);
        }
        open.emplace_back(x[r], l);
    }
    sort(segments.begin(), segments.end(),
         [](const Segment& a, const Segment& b) { return a.slope < b.slope; });
    best.resize(windows);
    solve(0, windows, segments, 0);
    for (int i = k - 1; i < n; ++i) cout << best[i - k + 1] << " \n"[i == n - 1];
}

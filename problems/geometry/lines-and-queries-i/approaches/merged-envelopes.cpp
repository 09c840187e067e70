// Keeps upper envelopes of 1, 2, 4, ... lines, merged as a binary counter carries. A query searches
// each for its peak. O(n log^2 n).
#include <bits/stdc++.h>
using namespace std;

using Line = pair<long long, long long>;

vector<Line> joined(const vector<Line>& one, const vector<Line>& other) {
    vector<Line> lines, hull;
    merge(one.begin(), one.end(), other.begin(), other.end(), back_inserter(lines));
    for (const auto& [a, b] : lines) {
        if (!hull.empty() && hull.back().first == a) hull.pop_back();
        for (; hull.size() >= 2; hull.pop_back()) {
            const Line p = hull[hull.size() - 2], q = hull.back();
            if ((q.second - b) * (q.first - p.first) > (p.second - q.second) * (a - q.first)) break;
        }
        hull.emplace_back(a, b);
    }
    return hull;
}

long long peak(const vector<Line>& hull, int x) {
    const auto height = [&](size_t i) { return hull[i].first * x + hull[i].second; };
    size_t low = 0;
    for (size_t high = hull.size() - 1; low < high;) {
        const size_t middle = (low + high) / 2;
        if (height(middle) < height(middle + 1)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return height(low);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Line> hulls[18];
    while (n--) {
        int type, x;
        cin >> type;
        if (type == 1) {
            vector<Line> carry(1);
            cin >> carry[0].first >> carry[0].second;
            int level = 0;
            for (; !hulls[level].empty(); hulls[level++].clear())
                carry = joined(carry, hulls[level]);
            hulls[level] = carry;
            continue;
        }
        cin >> x;
        long long best = LLONG_MIN;
        for (const auto& hull : hulls) {
            if (!hull.empty()) best = max(best, peak(hull, x));
        }
        cout << best << '\n';
    }
}

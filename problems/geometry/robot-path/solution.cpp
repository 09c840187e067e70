// Robot Path: sweep over the legs, and of two that touch drop the later one. O(n log n).
#include <bits/stdc++.h>
using namespace std;

struct Leg {
    long long x1, x2, y1, y2;  // the box of the lattice points that it adds
    long long x, y, driven;    // the state before it
};

// The first leg that touches an earlier one, or the number of legs.
int first_touch(const vector<Leg>& legs) {
    int first = legs.size();
    vector<tuple<long long, bool, int>> events;  // x, whether it closes, and the leg
    for (int i = 0; i < first; ++i) {
        events.emplace_back(legs[i].x1, false, i);
        events.emplace_back(legs[i].x2, true, i);
    }
    stable_sort(events.begin(), events.end());
    map<long long, int> open;  // disjoint intervals, by their upper ends
    for (const auto& [x, closes, i] : events) {
        auto other = open.lower_bound(legs[i].y1);
        if (closes) {
            if (other != open.end() && other->second == i) open.erase(other);
            continue;
        }
        const auto touches = [&, top = legs[i].y2] {
            return other != open.end() && legs[other->second].y1 <= top;
        };
        for (; touches() && other->second > i; other = open.erase(other)) {
            first = min(first, other->second);
        }
        if (touches()) {
            first = min(first, i);
        } else {
            open.emplace_hint(other, legs[i].y2, i);
        }
    }
    return first;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Leg> legs(1);  // the origin
    long long x = 0, y = 0, driven = 0;
    for (int last_dx = 0, last_dy = 0; n--;) {
        char d;
        int length;
        cin >> d >> length;
        const int dx = (d == 'R') - (d == 'L'), dy = (d == 'U') - (d == 'D');
        if (dx == -last_dx && dy == -last_dy) break;
        const auto [x1, x2] = minmax({x + dx, x + dx * length});
        const auto [y1, y2] = minmax({y + dy, y + dy * length});
        legs.push_back({x1, x2, y1, y2, x, y, driven});
        x += dx * length, y += dy * length, driven += length;
        last_dx = dx, last_dy = dy;
    }
    if (const size_t k = first_touch(legs); k < legs.size()) {
        const Leg& last = legs[k];
        for (size_t i = 0; i < k; ++i) {
            const long long x1 = max(last.x1, legs[i].x1), x2 = min(last.x2, legs[i].x2);
            const long long y1 = max(last.y1, legs[i].y1), y2 = min(last.y2, legs[i].y2);
            if (x1 > x2 || y1 > y2) continue;
            driven = min(driven,
                         last.driven + max({x1 - last.x, last.x - x2, y1 - last.y, last.y - y2}));
        }
    }
    cout << driven << '\n';
}

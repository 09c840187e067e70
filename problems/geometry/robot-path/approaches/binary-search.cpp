// Joins legs of one direction. The first k are then harmless if no parallel two touch and there are
// just k - 1 crossings, the corners. Finds the largest such k by binary search. O(n log^2 n).
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

struct Leg {
    bool vertical;
    long long line, from, to;
    long long low() const { return min(from, to); }
    long long high() const { return max(from, to); }
};

vector<Leg> read_legs() {
    int n;
    cin >> n;
    vector<Leg> legs;
    long long at[2] = {0, 0};
    while (n--) {
        char d;
        int length;
        cin >> d >> length;
        const bool vertical = d == 'U' || d == 'D', forward = d == 'U' || d == 'R';
        if (legs.empty() || legs.back().vertical != vertical) {
            legs.push_back({vertical, at[!vertical], at[vertical], at[vertical]});
        } else if (forward != (legs.back().from < legs.back().to)) {
            break;
        }
        legs.back().to = at[vertical] += forward ? length : -length;
    }
    return legs;
}

int harmless_legs(const vector<Leg>& legs) {
    const int n = legs.size();
    vector<tuple<bool, long long, long long, long long, int>> by_line;
    vector<long long> ys;
    for (int i = 0; i < n; ++i) {
        by_line.emplace_back(legs[i].vertical, legs[i].line, legs[i].low(), legs[i].high(), i);
        if (!legs[i].vertical) ys.push_back(legs[i].line);
    }
    stable_sort(by_line.begin(), by_line.end());
    stable_sort(ys.begin(), ys.end());
    const auto rank = [&](long long y) {
        return lower_bound(ys.begin(), ys.end(), y) - ys.begin();
    };
    vector<tuple<long long, int, int, int, int>> events;  // -1 opens, 0 counts and 1 closes
    for (const auto& [vertical, line, low, high, i] : by_line) {
        if (vertical) {
            events.emplace_back(line, 0, rank(low), rank(high + 1), i);
        } else {
            events.emplace_back(low, -1, rank(line), 0, i);
            events.emplace_back(high, 1, rank(line), 0, i);
        }
    }
    stable_sort(events.begin(), events.end());
    const auto harmless = [&](int k) {
        tuple<bool, long long, long long> reached{false, LLONG_MIN, 0};
        for (const auto& [vertical, line, low, high, i] : by_line) {
            if (i >= k) continue;
            if (tuple(vertical, line, low) <= reached) return false;
            reached = {vertical, line, high};
        }
        rt::Fenwick<int> open(ys.size());
        long long crossings = 0;
        for (const auto& [x, kind, begin, end, i] : events) {
            if (i < k && kind == 0) crossings += open.sum(begin, end);
            if (i < k && kind != 0) open.add(begin, -kind);
        }
        return crossings == k - 1;
    };
    int good = 1;
    for (int bad = n + 1; bad - good > 1;) {
        const int middle = (good + bad) / 2;
        (harmless(middle) ? good : bad) = middle;
    }
    return good;
}

int main() {
    ios::sync_with_stdio(false);
    const vector<Leg> legs = read_legs();
    const size_t k = harmless_legs(legs);
    long long driven = 0;
    for (size_t i = 0; i < k; ++i) driven += legs[i].high() - legs[i].low();
    if (k < legs.size()) {
        const Leg& last = legs[k];
        long long nearest = LLONG_MAX;
        for (size_t i = 0; i + 1 < k; ++i) {
            const Leg& leg = legs[i];
            const bool parallel = leg.vertical == last.vertical;
            if (parallel ? leg.line != last.line : last.line < leg.low() || leg.high() < last.line)
                continue;
            const long long hit = parallel ? clamp(last.from, leg.low(), leg.high()) : leg.line;
            if (last.low() <= hit && hit <= last.high())
                nearest = min(nearest, abs(hit - last.from));
        }
        driven += nearest;
    }
    cout << driven << '\n';
}

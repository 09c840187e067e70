// Forgets the right ends of the horizontal segments.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

constexpr int kReach = 1'000'000;

struct Event {
    int x, change, low, high;  // a change of 0 is a vertical segment
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Event> events;
    while (n--) {
        int x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        if (x1 == x2) {
            events.push_back({x1, 0, y1, y2});
        } else {
            events.push_back({x1, 1, y1, y2});
        }
    }
    sort(events.begin(), events.end(), [](const Event& a, const Event& b) { return a.x < b.x; });
    rt::Fenwick<int> open(2 * kReach + 1);
    long long crossings = 0;
    for (const auto& [x, change, low, high] : events) {
        if (change == 0) {
            crossings += open.sum(low + kReach, high + kReach);
        } else {
            open.add(low + kReach, change);
        }
    }
    cout << crossings << '\n';
}

// Tests each leg against every earlier one. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<array<long long, 4>> boxes(1);
    long long x = 0, y = 0, driven = 0;
    for (int last_dx = 0, last_dy = 0; n--;) {
        char d;
        long long length, nearest = LLONG_MAX;
        cin >> d >> length;
        const int dx = (d == 'R') - (d == 'L'), dy = (d == 'U') - (d == 'D');
        if (dx == -last_dx && dy == -last_dy) break;
        const auto [x1, x2] = minmax({x + dx, x + dx * length});
        const auto [y1, y2] = minmax({y + dy, y + dy * length});
        for (const auto& [left, right, bottom, top] : boxes) {
            if (max(left, x1) > min(right, x2) || max(bottom, y1) > min(top, y2)) continue;
            nearest = min(nearest, max({left - x, x - right, bottom - y, y - top}));
        }
        driven += min(length, nearest);
        if (nearest <= length) break;
        boxes.push_back({x1, x2, y1, y2});
        x += dx * length, y += dy * length;
        last_dx = dx, last_dy = dy;
    }
    cout << driven << '\n';
}

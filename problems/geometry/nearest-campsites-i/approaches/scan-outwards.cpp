// Scans both ways in order of x, until x alone is further than the nearest site so far. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> reserved(n);
    for (auto& [x, y] : reserved) cin >> x >> y;
    sort(reserved.begin(), reserved.end());
    int furthest = 0;
    while (m--) {
        int x, y;
        cin >> x >> y;
        const int place = ranges::lower_bound(reserved, pair{x, y}) - reserved.begin();
        int nearest = INT_MAX;
        for (int i = place; i < n && reserved[i].first - x < nearest; ++i) {
            nearest = min(nearest, reserved[i].first - x + abs(reserved[i].second - y));
        }
        for (int i = place - 1; i >= 0 && x - reserved[i].first < nearest; --i) {
            nearest = min(nearest, x - reserved[i].first + abs(reserved[i].second - y));
        }
        furthest = max(furthest, nearest);
    }
    cout << furthest << '\n';
}

// Scans left and right from each free site, until x alone is too far away. O(n m) at worst.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> reserved(n);
    for (auto& [x, y] : reserved) cin >> x >> y;
    sort(reserved.begin(), reserved.end());
    while (m--) {
        int x, y;
        cin >> x >> y;
        const int at = lower_bound(reserved.begin(), reserved.end(), pair{x, y}) - reserved.begin();
        int best = INT_MAX;
        for (int i = at; i < n && reserved[i].first - x < best; ++i)
            best = min(best, reserved[i].first - x + abs(reserved[i].second - y));
        for (int i = at - 1; i >= 0 && x - reserved[i].first < best; --i)
            best = min(best, x - reserved[i].first + abs(reserved[i].second - y));
        cout << best << ' ';
    }
    cout << '\n';
}

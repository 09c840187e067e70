// Compares each point with all earlier ones that are near in x. O(n^2) on a vertical line.
#include <bits/stdc++.h>
using namespace std;

long long square(long long value) { return value * value; }

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> p(n);
    for (auto& [x, y] : p) cin >> x >> y;
    sort(p.begin(), p.end());
    long long best = LLONG_MAX;
    for (int i = 0; i < n; ++i) {
        for (int j = i - 1; j >= 0 && square(p[i].first - p[j].first) < best; --j) {
            best = min(best, square(p[i].first - p[j].first) + square(p[i].second - p[j].second));
        }
    }
    cout << best << '\n';
}

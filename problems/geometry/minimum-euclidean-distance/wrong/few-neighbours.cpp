// Compares each point only with the 50 before it in sorted order.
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
        for (int j = i - 1; j >= max(0, i - 50); --j) {
            best = min(best, square(p[i].first - p[j].first) + square(p[i].second - p[j].second));
        }
    }
    cout << best << '\n';
}

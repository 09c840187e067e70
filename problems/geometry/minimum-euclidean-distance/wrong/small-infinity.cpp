// Starts from 10^18, which is less than the largest answer.
#include <bits/stdc++.h>
using namespace std;

long long square(long long value) { return value * value; }

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> points(n);
    for (auto& [x, y] : points) cin >> x >> y;
    sort(points.begin(), points.end());
    long long best = 1'000'000'000'000'000'000;
    set<pair<int, int>> strip;  // y and x
    auto oldest = points.begin();
    for (const auto& [x, y] : points) {
        for (; square(x - oldest->first) >= best; ++oldest) {
            strip.erase({oldest->second, oldest->first});
        }
        const auto here = strip.emplace(y, x).first;
        for (auto up = next(here); up != strip.end() && square(up->first - y) < best; ++up) {
            best = min(best, square(up->first - y) + square(up->second - x));
        }
        for (auto down = here; down != strip.begin();) {
            --down;
            if (square(down->first - y) >= best) break;
            best = min(best, square(down->first - y) + square(down->second - x));
        }
    }
    cout << best << '\n';
}

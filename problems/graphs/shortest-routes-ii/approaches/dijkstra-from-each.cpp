// Dijkstra's algorithm from every city, with a list in place of the heap. O(n^3 + m + q).
#include <bits/stdc++.h>
using namespace std;

const long long kNoRoute = 1e18;
long long road[501][501], best[501][501];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    for (auto& row : road) fill(begin(row), end(row), kNoRoute);
    for (long long a, b, c; m-- && cin >> a >> b >> c;)
        road[a][b] = road[b][a] = min(road[a][b], c);
    for (int start = 1; start <= n; ++start) {
        vector<pair<long long, int>> open;
        for (int city = 1; city <= n; ++city) open.emplace_back(city == start ? 0 : kNoRoute, city);
        for (int nearest = start - 1; !open.empty();) {
            const auto [length, city] = open[nearest];
            best[start][city] = length;
            open[nearest] = open.back();
            open.pop_back();
            long long least = LLONG_MAX;
            for (size_t i = 0; i < open.size(); ++i) {
                open[i].first = min(open[i].first, length + road[city][open[i].second]);
                if (open[i].first < least) least = open[i].first, nearest = i;
            }
        }
    }
    for (int a, b; cin >> a >> b;) cout << (best[a][b] == kNoRoute ? -1 : best[a][b]) << '\n';
}

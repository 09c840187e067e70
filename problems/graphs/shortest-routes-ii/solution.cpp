// Shortest Routes II: the Floyd-Warshall algorithm. O(n^3 + m + q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    const long long no_route = 1e18;
    vector<vector<long long>> best(n + 1, vector<long long>(n + 1, no_route));
    // Roads are two-way, so only the entries with a >= b are used.
    const auto between = [&](int a, int b) -> long long& { return best[max(a, b)][min(a, b)]; };
    for (int city = 1; city <= n; ++city) between(city, city) = 0;
    while (m--) {
        int a, b;
        long long c;
        cin >> a >> b >> c;
        between(a, b) = min(between(a, b), c);
    }
    vector<long long> to_stop(n + 1);
    for (int stop = 1; stop <= n; ++stop) {
        for (int a = 1; a <= n; ++a) {
            to_stop[a] = between(a, stop);
            for (int b = 1; b < a; ++b) best[a][b] = min(best[a][b], to_stop[a] + to_stop[b]);
        }
    }
    while (q--) {
        int a, b;
        cin >> a >> b;
        cout << (between(a, b) == no_route ? -1 : between(a, b)) << '\n';
    }
}

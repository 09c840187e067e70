// Floyd-Warshall with the loop over the stop on the inside.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    const long long no_route = 1e18;
    vector<vector<long long>> best(n + 1, vector<long long>(n + 1, no_route));
    for (int city = 1; city <= n; ++city) best[city][city] = 0;
    for (long long a, b, c; m-- && cin >> a >> b >> c;)
        best[a][b] = best[b][a] = min(best[a][b], c);
    for (int a = 1; a <= n; ++a) {
        for (int b = 1; b < a; ++b) {
            long long least = no_route;
            for (int k = 1; k <= n; ++k) least = min(least, best[a][k] + best[b][k]);
            best[a][b] = best[b][a] = least;
        }
    }
    for (int a, b; cin >> a >> b;) cout << (best[a][b] == no_route ? -1 : best[a][b]) << '\n';
}

// Lets each road overwrite its entry of the table.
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
    for (int a, b, c; m-- && cin >> a >> b >> c;) best[a][b] = best[b][a] = c;
    for (int k = 1; k <= n; ++k) {
        for (int a = 1; a <= n; ++a) {
            const long long to_stop = best[a][k];
            for (int b = 1; b <= n; ++b) best[a][b] = min(best[a][b], to_stop + best[k][b]);
        }
    }
    for (int a, b; cin >> a >> b;) cout << (best[a][b] == no_route ? -1 : best[a][b]) << '\n';
}

// Finds augmenting paths by Dijkstra's algorithm without potentials, although taking a cell back
// has a negative cost.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, total = 0;
    cin >> n;
    vector<int> need(2 * n);
    for (int& count : need) cin >> count;
    vector<vector<int>> coins(n, vector<int>(n));
    for (auto& row : coins) {
        for (int& count : row) cin >> count;
    }
    vector<string> grid(n, string(n, '.'));
    for (int left = accumulate(need.begin(), need.end(), 0) / 2; left > 0; --left) {
        vector<int> cost(2 * n, INT_MAX), from(2 * n, -1), done(2 * n);
        for (int r = 0; r < n; ++r) cost[r] = need[r] > 0 ? 0 : INT_MAX;
        int at = -1;
        for (; at < n || need[at] == 0; done[at] = 1) {
            at = -1;
            for (int v = 0; v < 2 * n; ++v) {
                if (!done[v] && cost[v] < (at == -1 ? INT_MAX : cost[at])) at = v;
            }
            if (at == -1) {
                cout << "-1\n";
                return 0;
            }
            for (int i = 0; i < n; ++i) {
                const int to = at < n ? n + i : i, r = min(at, to), c = max(at, to) - n;
                if (done[to] || (grid[r][c] == '.') != (at < n)) continue;
                const int offer = cost[at] + (1000 - coins[r][c]) * (at < n ? 1 : -1);
                if (offer < cost[to]) cost[to] = offer, from[to] = at;
            }
        }
        total += 1000 - cost[at];
        for (--need[at]; from[at] != -1; at = from[at]) {
            grid[min(at, from[at])][max(at, from[at]) - n] = at >= n ? 'X' : '.';
        }
        --need[at];
    }
    cout << total << '\n';
    for (const string& row : grid) cout << row << '\n';
}

// Pads only a shortest path, and so misses every walk of the other parity.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    vector<vector<int>> from(n + 1), apart(n + 1, vector<int>(n + 1, -1));
    for (int a, b; m-- && cin >> a >> b;) from[a].push_back(b), from[b].push_back(a);
    for (int start = 1; start <= n; ++start) {
        vector<int>& steps = apart[start];
        vector<int> order{start};
        steps[start] = 0;
        for (int i = 0; i < n; ++i) {
            for (const int to : from[order[i]]) {
                if (steps[to] == -1) steps[to] = steps[order[i]] + 1, order.push_back(to);
            }
        }
    }
    for (int a, b, x; q-- && cin >> a >> b >> x;) {
        cout << (apart[a][b] <= x && (x - apart[a][b]) % 2 == 0 ? "YES\n" : "NO\n");
    }
}

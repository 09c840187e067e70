// Searches from a, with c marked as seen, for every query. O(q (n + m)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, q;
    cin >> n >> m >> q;
    vector<vector<int>> roads(n + 1);
    for (int a, b; m-- && cin >> a >> b;) {
        roads[a].push_back(b);
        roads[b].push_back(a);
    }
    vector<int> seen_in(n + 1);
    for (int a, b, c; cin >> a >> b >> c; --q) {
        vector<int> order = {a};
        seen_in[a] = seen_in[c] = q;
        for (size_t i = 0; i < order.size() && seen_in[b] != q; ++i) {
            for (const int to : roads[order[i]]) {
                if (exchange(seen_in[to], q) != q) order.push_back(to);
            }
        }
        cout << (c != a && c != b && seen_in[b] == q ? "YES\n" : "NO\n");
    }
}

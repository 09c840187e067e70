// The library's Eulerian trail, which keeps the walk on a stack of its own. O(n + m).
#include <bits/stdc++.h>

#include "euler_trail.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> teleporters(m);
    for (auto& [a, b] : teleporters) cin >> a >> b;
    const auto trail = rt::euler_trail(n + 1, teleporters, rt::EdgeKind::kDirected, 1);
    if (!trail || trail->vertices.back() != n) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int i = 0; i <= m; ++i) cout << trail->vertices[i] << (i < m ? ' ' : '\n');
}

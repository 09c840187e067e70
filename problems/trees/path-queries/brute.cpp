// Brute force: adds up every vertex that is no detour between the root and s. O(n^3 + n q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(n > 200);
    vector<long long> value(n);
    for (auto& x : value) cin >> x;
    vector<vector<int>> dist(n, vector<int>(n, n));
    for (int v = 0; v < n; ++v) dist[v][v] = 0;
    for (int i = 1; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        dist[a - 1][b - 1] = dist[b - 1][a - 1] = 1;
    }
    for (int via = 0; via < n; ++via) {
        for (auto& row : dist) {
            for (int to = 0; to < n; ++to) row[to] = min(row[to], row[via] + dist[via][to]);
        }
    }
    for (int type, s; cin >> type >> s;) {
        --s;
        if (type == 1) {
            cin >> value[s];
            continue;
        }
        long long sum = 0;
        for (int v = 0; v < n; ++v) {
            if (dist[0][v] + dist[v][s] == dist[0][s]) sum += value[v];
        }
        cout << sum << '\n';
    }
}

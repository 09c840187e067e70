// Brute force: a vertex is on a path if going by way of it is no detour. O(n^3 + n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 200);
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
    vector<int> paths(n);
    for (int a, b; cin >> a >> b;) {
        for (int v = 0; v < n; ++v)
            paths[v] += dist[a - 1][v] + dist[v][b - 1] == dist[a - 1][b - 1];
    }
    for (const int through : paths) cout << through << '\n';
}

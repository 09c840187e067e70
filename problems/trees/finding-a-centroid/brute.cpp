// Brute force: the piece behind a neighbour of v holds the vertices that are closer to it. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, centroid = 0;
    cin >> n;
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
    for (int v = 0; v < n; ++v) {
        int largest = 0;
        for (int neighbour = 0; neighbour < n; ++neighbour) {
            if (dist[v][neighbour] != 1) continue;
            int piece = 0;
            for (int u = 0; u < n; ++u) piece += dist[neighbour][u] < dist[v][u];
            largest = max(largest, piece);
        }
        if (largest <= n / 2) centroid = v;
    }
    cout << centroid + 1 << '\n';
}

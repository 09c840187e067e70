// Brute force: looks at each pair in the table of all distances, by Floyd-Warshall. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k1, k2, paths = 0;
    cin >> n >> k1 >> k2;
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
    for (int a = 0; a < n; ++a) {
        for (int b = 0; b < a; ++b) paths += k1 <= dist[a][b] && dist[a][b] <= k2;
    }
    cout << paths << '\n';
}

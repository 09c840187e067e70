// Brute force: collects the colors of the vertices that have v on their path to the root. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 200);
    vector<int> color(n);
    for (int& c : color) cin >> c;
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
        set<int> colors;
        for (int u = 0; u < n; ++u) {
            if (dist[u][v] + dist[v][0] == dist[u][0]) colors.insert(color[u]);
        }
        cout << colors.size() << '\n';
    }
}

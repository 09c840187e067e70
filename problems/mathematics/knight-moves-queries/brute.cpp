// Brute force: breadth-first search from the corner, on a board twice as wide as the queries need.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, side = 10;
    cin >> n;
    vector<pair<int, int>> squares(n);
    for (auto& [x, y] : squares) {
        cin >> x >> y;
        toolkit::give_up_if(max(x, y) > 320);
        side = max({side, 2 * x, 2 * y});
    }
    vector<vector<int>> moves(side + 1, vector<int>(side + 1, -1));
    moves[1][1] = 0;
    queue<pair<int, int>> waiting;
    for (waiting.emplace(1, 1); !waiting.empty(); waiting.pop()) {
        const auto [x, y] = waiting.front();
        for (int u = max(1, x - 2); u <= min(side, x + 2); ++u) {
            for (int v = max(1, y - 2); v <= min(side, y + 2); ++v) {
                if (abs((u - x) * (v - y)) != 2 || moves[u][v] != -1) continue;
                moves[u][v] = moves[x][y] + 1;
                waiting.emplace(u, v);
            }
        }
    }
    for (const auto& [x, y] : squares) cout << moves[x][y] << '\n';
}

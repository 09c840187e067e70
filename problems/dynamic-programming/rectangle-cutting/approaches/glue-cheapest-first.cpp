// Starts from the squares, and glues rectangles together in order of their cost, as Dijkstra's
// algorithm would. O(max(a, b)^3).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int a, b;
    cin >> a >> b;
    const int side = max(a, b), never = 500;  // a dearer piece is never part of a best answer
    vector<vector<int>> cost(side + 1, vector<int>(side + 1, never));
    vector<vector<pair<int, int>>> by_cost(never);
    const auto offer = [&](int h, int w, int seams) {
        if (seams >= cost[h][w]) return;
        cost[h][w] = cost[w][h] = seams;
        by_cost[seams].emplace_back(h, w);
        by_cost[seams].emplace_back(w, h);
    };
    for (int s = 1; s <= side; ++s) offer(s, s, 0);
    for (int seams = 0; seams < never && seams < cost[a][b]; ++seams) {
        for (const auto& [h, w] : by_cost[seams]) {
            if (cost[h][w] < seams) continue;
            for (int more = 1; w + more <= side; ++more)
                offer(h, w + more, seams + cost[h][more] + 1);
        }
    }
    cout << cost[a][b] << '\n';
}

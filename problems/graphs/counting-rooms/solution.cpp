// Counting Rooms: at each floor square, count a room and wall all of it up. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (string& line : grid) cin >> line;
    vector<pair<int, int>> pending;
    const auto wall_up = [&](int r, int c) {
        if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] != '.') return;
        grid[r][c] = '#';
        pending.emplace_back(r, c);
    };
    int rooms = 0;
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < m; ++column) {
            if (grid[row][column] != '.') continue;
            ++rooms;
            wall_up(row, column);
            while (!pending.empty()) {
                const auto [r, c] = pending.back();
                pending.pop_back();
                wall_up(r - 1, c);
                wall_up(r + 1, c);
                wall_up(r, c - 1);
                wall_up(r, c + 1);
            }
        }
    }
    cout << rooms << '\n';
}

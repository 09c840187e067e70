// The same search, with each grid kept as nested vectors in a set. O(9! * 12 * log 9!).
#include <bits/stdc++.h>
using namespace std;

using Grid = vector<vector<int>>;

int main() {
    Grid start(3, vector<int>(3));
    for (auto& row : start) {
        for (int& number : row) cin >> number;
    }
    const Grid goal{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
    set<Grid> seen{start};
    queue<pair<Grid, int>> waiting;
    waiting.emplace(start, 0);
    for (; waiting.front().first != goal; waiting.pop()) {
        const auto try_swap = [&](int y1, int x1, int y2, int x2) {
            auto [grid, moves] = waiting.front();
            swap(grid[y1][x1], grid[y2][x2]);
            if (seen.insert(grid).second) waiting.emplace(grid, moves + 1);
        };
        for (int line = 0; line < 3; ++line) {
            for (int first = 0; first < 2; ++first) {
                try_swap(line, first, line, first + 1);
                try_swap(first, line, first + 1, line);
            }
        }
    }
    cout << waiting.front().second << '\n';
}

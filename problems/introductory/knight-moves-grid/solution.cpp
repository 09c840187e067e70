// Knight Moves Grid: breadth-first search from the corner. O(n^2).
#include <bits/stdc++.h>
using namespace std;

constexpr int kJumps[8][2] = {{1, 2},  {2, 1},  {-1, 2},  {-2, 1},
                              {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
constexpr int kUnseen = -1;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<vector<int>> moves(n, vector<int>(n, kUnseen));
    queue<pair<int, int>> waiting;
    moves[0][0] = 0;
    waiting.emplace(0, 0);
    while (!waiting.empty()) {
        const auto [row, column] = waiting.front();
        waiting.pop();
        for (const auto& [down, right] : kJumps) {
            const int r = row + down, c = column + right;
            if (r < 0 || r >= n || c < 0 || c >= n || moves[r][c] != kUnseen) continue;
            moves[r][c] = moves[row][column] + 1;
            waiting.emplace(r, c);
        }
    }
    for (const auto& row : moves) {
        for (const int number : row) cout << number << ' ';
        cout << '\n';
    }
}

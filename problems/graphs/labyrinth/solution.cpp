// Labyrinth: breadth-first search that notes the step into each square. O(n m).
#include <bits/stdc++.h>
using namespace std;

const string kLetters = "LRUD";
const int kDown[] = {0, 0, -1, 1}, kRight[] = {-1, 1, 0, 0};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    queue<pair<int, int>> waiting;
    pair<int, int> goal;
    for (int r = 0; r < n; ++r) {
        cin >> grid[r];
        for (int c = 0; c < m; ++c) {
            if (grid[r][c] == 'A') waiting.emplace(r, c);
            if (grid[r][c] == 'B') goal = {r, c};
        }
    }
    auto [row, column] = goal;
    grid[row][column] = '.';
    for (; !waiting.empty(); waiting.pop()) {
        for (int step = 0; step < 4; ++step) {
            const int r = waiting.front().first + kDown[step];
            const int c = waiting.front().second + kRight[step];
            if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] != '.') continue;
            grid[r][c] = kLetters[step];
            waiting.emplace(r, c);
        }
    }
    if (grid[row][column] == '.') {
        cout << "NO\n";
        return 0;
    }
    string path;
    while (grid[row][column] != 'A') {
        path += grid[row][column];
        const int step = kLetters.find(path.back());
        row -= kDown[step];
        column -= kRight[step];
    }
    reverse(path.begin(), path.end());
    cout << "YES\n" << path.size() << '\n' << path << '\n';
}

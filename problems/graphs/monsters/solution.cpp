// Monsters: one breadth-first search from the monsters and from you; they move first. O(n m).
#include <bits/stdc++.h>
using namespace std;

const string kLetters = "LRUD";
const int kDown[] = {0, 0, -1, 1}, kRight[] = {-1, 1, 0, 0};

string path_to(const vector<string>& grid, int row, int column) {
    string path;
    while (grid[row][column] != 'A') {
        path += grid[row][column];
        const int step = kLetters.find(path.back());
        row -= kDown[step];
        column -= kRight[step];
    }
    return {path.rbegin(), path.rend()};
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (string& line : grid) cin >> line;
    queue<pair<int, int>> waiting;
    for (const char who : {'M', 'A'}) {
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < m; ++c) {
                if (grid[r][c] == who) waiting.emplace(r, c);
            }
        }
    }
    for (; !waiting.empty(); waiting.pop()) {
        const auto [row, column] = waiting.front();
        const bool yours = grid[row][column] != 'M';
        if (yours && (row == 0 || row == n - 1 || column == 0 || column == m - 1)) {
            const string path = path_to(grid, row, column);
            cout << "YES\n" << path.size() << '\n' << path << '\n';
            return 0;
        }
        for (int step = 0; step < 4; ++step) {
            const int r = row + kDown[step], c = column + kRight[step];
            if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] != '.') continue;
            grid[r][c] = yours ? kLetters[step] : 'M';
            waiting.emplace(r, c);
        }
    }
    cout << "NO\n";
}

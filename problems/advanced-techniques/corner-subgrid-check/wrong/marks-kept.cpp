// Keeps one table of the pairs of rows that it has met, for all letters.
#include <bits/stdc++.h>
using namespace std;

bool has_rectangle(const vector<string>& grid, char letter) {
    const int n = grid.size();
    vector<vector<short>> above(n);  // for each column, the earlier rows that have the letter
    static vector<vector<bool>> met(n, vector<bool>(n));
    for (int r = 0; r < n; ++r) {
        for (auto c = grid[r].find(letter); c != string::npos; c = grid[r].find(letter, c + 1)) {
            for (const int top : above[c]) {
                if (met[r][top]) return true;
                met[r][top] = true;
            }
            above[c].push_back(r);
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    for (int i = 0; i < k; ++i) cout << (has_rectangle(grid, 'A' + i) ? "YES\n" : "NO\n");
}

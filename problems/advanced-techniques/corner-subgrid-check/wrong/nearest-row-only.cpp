// Remembers for each column only the last row that had the letter.
#include <bits/stdc++.h>
using namespace std;

bool has_rectangle(const vector<string>& grid, char letter) {
    const int n = grid.size();
    vector<vector<short>> above(n);
    vector<int> marked_by(n, -1);
    for (int r = 0; r < n; ++r) {
        for (auto c = grid[r].find(letter); c != string::npos; c = grid[r].find(letter, c + 1)) {
            for (const int top : above[c]) {
                if (marked_by[top] == r) return true;
                marked_by[top] = r;
            }
            above[c].assign(1, r);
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

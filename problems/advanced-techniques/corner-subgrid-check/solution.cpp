// Corner Subgrid Check: for each letter, meet every pair of rows at most once. O(k n^2).
#include <bits/stdc++.h>
using namespace std;

// For each column, the earlier rows that have the letter. The letters share its memory.
vector<short> above[3000];

bool has_rectangle(const vector<string>& grid, char letter) {
    const int n = grid.size();
    for (vector<short>& rows : above) rows.clear();
    vector<int> marked_by(n, -1);
    for (int r = 0; r < n; ++r) {
        for (auto c = grid[r].find(letter); c != string::npos; c = grid[r].find(letter, c + 1)) {
            for (const int top : above[c]) {
                if (marked_by[top] == r) return true;
                marked_by[top] = r;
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

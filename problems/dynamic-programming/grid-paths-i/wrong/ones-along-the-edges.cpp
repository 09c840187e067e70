// Gives every free cell of the top row and the left column one path, even behind a blocked cell.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> paths(n, vector<int>(n));
    for (int r = 0; r < n; ++r) {
        string row;
        cin >> row;
        for (int c = 0; c < n; ++c) {
            if (row[c] == '*') continue;
            paths[r][c] =
                r == 0 || c == 0 ? 1 : (paths[r - 1][c] + paths[r][c - 1]) % 1'000'000'007;
        }
    }
    cout << paths[n - 1][n - 1] << '\n';
}

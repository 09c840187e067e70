// Finds the largest square building only.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, best = 0;
    cin >> n >> m;
    vector<vector<int>> side(n + 1, vector<int>(m + 1));
    for (int r = 1; r <= n; ++r) {
        string row;
        cin >> row;
        for (int c = 1; c <= m; ++c) {
            if (row[c - 1] == '*') continue;
            side[r][c] = 1 + min({side[r - 1][c], side[r][c - 1], side[r - 1][c - 1]});
            best = max(best, side[r][c]);
        }
    }
    cout << best * best << '\n';
}

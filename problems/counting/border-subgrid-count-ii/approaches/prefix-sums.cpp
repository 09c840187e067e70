// Fixes the left and right columns, and marks the rows that have one letter between them. A marked
// top row pairs with the marked rows that both its corners reach downwards. O(n^3).
#include <bits/stdc++.h>
using namespace std;

int across[501][501], down[501][501];  // runs, by column and then row

int main() {
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    for (int c = n - 1; c >= 0; --c) {
        for (int r = n - 1; r >= 0; --r) {
            across[c][r] = c + 1 < n && grid[r][c + 1] == grid[r][c] ? across[c + 1][r] + 1 : 1;
            down[c][r] = r + 1 < n && grid[r + 1][c] == grid[r][c] ? down[c][r + 1] + 1 : 1;
        }
    }
    vector<long long> total(k);
    vector<int> marked_from(n + 1);
    for (int left = 0; left < n; ++left) {
        for (int right = left; right < n; ++right) {
            for (int r = n - 1, marked = 0; r >= 0; --r) {
                const bool level = across[left][r] > right - left;
                marked_from[r] = marked += level;
                if (!level) continue;
                const int end = r + min(down[left][r], down[right][r]);
                total[grid[r][left] - 'A'] += marked - marked_from[end];
            }
        }
    }
    for (const long long count : total) cout << count << '\n';
}

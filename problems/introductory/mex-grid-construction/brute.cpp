// Brute force: marks the numbers to the left of each cell and above it. O(n^3).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> grid(n, vector<int>(n));
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n; ++column) {
            vector<bool> seen(2 * n);
            for (int c = 0; c < column; ++c) seen[grid[row][c]] = true;
            for (int r = 0; r < row; ++r) seen[grid[r][column]] = true;
            while (seen[grid[row][column]]) ++grid[row][column];
            cout << grid[row][column] << ' ';
        }
        cout << '\n';
    }
}

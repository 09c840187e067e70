// Coin Grid: a minimum vertex cover, read off a maximum matching of rows with columns. O(n^3).
#include <bits/stdc++.h>
using namespace std;

int n;
vector<string> grid;
vector<int> row_of;  // each column's partner, or -1
vector<bool> row_seen, column_seen;

bool augment(int row) {
    row_seen[row] = true;
    for (int column = 0; column < n; ++column) {
        if (grid[row][column] != 'o' || column_seen[column]) continue;
        column_seen[column] = true;
        if (row_of[column] == -1 || augment(row_of[column])) {
            row_of[column] = row;
            return true;
        }
    }
    return false;
}

int main() {
    cin >> n;
    grid.resize(n);
    for (string& row : grid) cin >> row;
    row_of.assign(n, -1);
    row_seen = column_seen = vector<bool>(n);
    vector<int> unmatched;
    for (int row = 0; row < n; ++row) {
        if (!augment(row)) unmatched.push_back(row);
        row_seen = column_seen = vector<bool>(n);
    }
    for (const int row : unmatched) augment(row);  // fails again, and marks all that it reaches
    cout << n - unmatched.size() << '\n';
    for (int i = 0; i < n; ++i) {
        if (!row_seen[i]) cout << "1 " << i + 1 << '\n';
        if (column_seen[i]) cout << "2 " << i + 1 << '\n';
    }
}

// Ryser's rule: each row takes the columns that still need the most cells. O(n^2 log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n), b(n), columns(n);
    for (int& count : a) cin >> count;
    for (int& count : b) cin >> count;
    iota(columns.begin(), columns.end(), 0);
    vector<string> grid(n, string(n, '.'));
    for (int row = 0; row < n; ++row) {
        sort(columns.begin(), columns.end(), [&](int x, int y) { return b[x] > b[y]; });
        for (int i = 0; i < a[row]; ++i) grid[row][columns[i]] = 'X', --b[columns[i]];
    }
    if (b != vector<int>(n)) grid = {"-1"};
    for (const string& row : grid) cout << row << '\n';
}

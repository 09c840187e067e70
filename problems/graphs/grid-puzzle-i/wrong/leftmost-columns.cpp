// Each row takes the leftmost columns that still need a cell.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n), b(n);
    for (int& count : a) cin >> count;
    for (int& count : b) cin >> count;
    vector<string> grid(n, string(n, '.'));
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) {
            if (a[r] > 0 && b[c] > 0) grid[r][c] = 'X', --a[r], --b[c];
        }
    }
    if (a != vector<int>(n) || b != a) grid = {"-1"};
    for (const string& row : grid) cout << row << '\n';
}

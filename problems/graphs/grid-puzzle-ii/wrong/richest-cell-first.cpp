// Takes the cells from rich to poor, whenever both the row and the column have room.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, total = 0;
    cin >> n;
    vector<int> a(n), b(n);
    for (int& count : a) cin >> count;
    for (int& count : b) cin >> count;
    vector<array<int, 3>> cells;
    for (int i = 0, coins; cin >> coins; ++i) cells.push_back({coins, i / n, i % n});
    sort(cells.rbegin(), cells.rend());
    vector<string> grid(n, string(n, '.'));
    for (const auto& [coins, r, c] : cells) {
        if (a[r] > 0 && b[c] > 0) grid[r][c] = 'X', --a[r], --b[c], total += coins;
    }
    if (a != vector<int>(n)) total = -1, grid.clear();
    cout << total << '\n';
    for (const string& row : grid) cout << row << '\n';
}

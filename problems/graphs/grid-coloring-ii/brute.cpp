// Brute force: paints the tiles in reading order, and backs up when one has no colour left.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m;
vector<string> grid;

bool paint(int tile) {
    if (tile == n * m) return true;
    const int r = tile / m, c = tile % m;
    const char old = grid[r][c];
    for (const char colour : {'A', 'B', 'C'}) {
        if (colour == old || (r > 0 && grid[r - 1][c] == colour)) continue;
        if (c > 0 && grid[r][c - 1] == colour) continue;
        grid[r][c] = colour;
        if (paint(tile + 1)) return true;
    }
    grid[r][c] = old;
    return false;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n * m > 30);
    grid.resize(n);
    for (string& row : grid) cin >> row;
    if (!paint(0)) grid = {"IMPOSSIBLE"};
    for (const string& row : grid) cout << row << '\n';
}

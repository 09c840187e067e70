// Fills only to the right and down, as if the squares read before were all done with.
#include <bits/stdc++.h>
using namespace std;

int n, m;
string grid[1000];

void wall_up(int r, int c) {
    if (r >= n || c >= m || grid[r][c] != '.') return;
    grid[r][c] = '#';
    wall_up(r + 1, c);
    wall_up(r, c + 1);
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; ++r) cin >> grid[r];
    int rooms = 0;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < m; ++c) {
            rooms += grid[r][c] == '.';
            wall_up(r, c);
        }
    }
    cout << rooms << '\n';
}

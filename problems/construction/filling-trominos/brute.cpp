// Brute force: covers the first free cell in every way, column by column.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m;
vector<string> board;
long long steps = 0;

char at(int y, int x) { return y < 0 || y >= n || x < 0 || x >= m ? '#' : board[y][x]; }

bool search(int cell) {
    toolkit::give_up_if(++steps > 3'000'000);
    if (cell == n * m) return true;
    const int y = cell % n, x = cell / n;
    if (board[y][x] != '.') return search(cell + 1);
    // The other two cells of a piece, relative to its first.
    for (const auto& [y1, x1, y2, x2] :
         {array{1, 0, 0, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {0, 1, -1, 1}}) {
        if (at(y + y1, x + x1) != '.' || at(y + y2, x + x2) != '.') continue;
        // Pieces that start five or more cells apart cannot touch.
        board[y][x] = board[y + y1][x + x1] = board[y + y2][x + x2] = 'A' + y % 5 * 5 + x % 5;
        if (search(cell + 1)) return true;
        board[y][x] = board[y + y1][x + x1] = board[y + y2][x + x2] = '.';
    }
    return false;
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        cin >> n >> m;
        toolkit::give_up_if(n * m > 100);
        board.assign(n, string(m, '.'));
        if (n * m % 3 != 0 || !search(0)) {
            cout << "NO\n";
            continue;
        }
        cout << "YES\n";
        for (const string& row : board) cout << row << '\n';
    }
}

// Gives the pieces the letters A to Z in turn, so two neighbours can get the same one.
#include <bits/stdc++.h>
using namespace std;

using Grid = vector<string>;

const Grid kSmall = {"aab", "abb"};
const Grid kLarge = {"aaeeiillm", "addegilmm", "bbdggjjnn", "bcffhjkno", "ccfhhkkoo"};

Grid board;
int pieces = 0;

bool possible(int n, int m) {
    return n * m % 3 == 0 && min(n, m) > 1 && !(min(n, m) == 3 && n * m % 2 == 1);
}

// Copies an n x m block to the board.
void paint(int top, int left, int n, int m) {
    const Grid& block = n * m == 6 ? kSmall : kLarge;
    const auto piece = [&](int y, int x) {
        if (y < 0 || y >= n || x < 0 || x >= m) return ' ';
        return n < m ? block[y][x] : block[x][y];
    };
    for (int y = 0; y < n; ++y) {
        for (int x = 0; x < m; ++x) {
            const int dy = (piece(y + 1, x) == piece(y, x)) - (piece(y - 1, x) == piece(y, x));
            const int dx = (piece(y, x + 1) == piece(y, x)) - (piece(y, x - 1) == piece(y, x));
            if (dy == 0 || dx == 0) continue;
            const int row = top + y, column = left + x;
            const char letter = 'A' + pieces++ % 26;
            board[row][column] = board[row + dy][column] = board[row][column + dx] = letter;
        }
    }
}

// The part must be possible. If no cut works, it is one of the blocks.
void cover(int top, int left, int n, int m) {
    for (int cut = 2; cut < max(n, m); ++cut) {
        if (possible(cut, m) && possible(n - cut, m)) {
            cover(top, left, cut, m);
            cover(top + cut, left, n - cut, m);
            return;
        }
        if (possible(n, cut) && possible(n, m - cut)) {
            cover(top, left, n, cut);
            cover(top, left + cut, n, m - cut);
            return;
        }
    }
    paint(top, left, n, m);
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n, m;
        cin >> n >> m;
        if (!possible(n, m)) {
            cout << "NO\n";
            continue;
        }
        board.assign(n, string(m, ' '));
        cover(0, 0, n, m);
        cout << "YES\n";
        for (const string& row : board) cout << row << '\n';
    }
}

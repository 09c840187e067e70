// Covers strips of six rows or columns with pairs of pieces until at most 9 x 9 is left, and
// searches that corner, remembering dead ends. A piece takes the first letter that is free near it.
#include <bits/stdc++.h>
using namespace std;

using Cell = pair<int, int>;
using Piece = array<Cell, 3>;

vector<Piece> pieces;
unordered_set<bitset<81>> dead_ends;

bool search(int n, int m, bitset<81> covered, int cell) {
    while (cell < n * m && covered[cell]) ++cell;
    if (cell == n * m) return true;
    if (!dead_ends.insert(covered).second) return false;
    const int y = cell / m, x = cell % m;
    for (const auto& [second, third] : {pair<Cell, Cell>{{y, x + 1}, {y + 1, x}},
                                        {{y, x + 1}, {y + 1, x + 1}},
                                        {{y + 1, x}, {y + 1, x + 1}},
                                        {{y + 1, x}, {y + 1, x - 1}}}) {
        const Piece piece{Cell{y, x}, second, third};
        bitset<81> next = covered;
        for (const auto& [row, column] : piece) {
            if (row < n && column >= 0 && column < m) next[row * m + column] = true;
        }
        if (next.count() != covered.count() + 3 || !search(n, m, next, cell)) continue;
        pieces.push_back(piece);
        return true;
    }
    return false;
}

// Six lines from `first` on, each of `length` >= 2 cells: rows, or else columns.
void cover_strip(int first, int length, bool rows) {
    const auto at = [&](int line, int along) {
        return rows ? Cell{line, along} : Cell{along, line};
    };
    for (int along = 0; along < length;) {
        const int width = length - along == 3 ? 3 : 2, height = 5 - width;
        for (int top = first; top < first + 6; top += height) {
            const int bottom = top + height - 1, end = along + width - 1;
            pieces.push_back({at(top, along), at(top + 1, along), at(top, along + 1)});
            pieces.push_back({at(bottom, end), at(bottom - 1, end), at(bottom, end - 1)});
        }
        along += width;
    }
}

bool cover(int n, int m) {
    pieces.clear();
    dead_ends.clear();
    if (min(n, m) == 1 || n * m % 3 != 0) return false;
    while (n > 9) cover_strip(n -= 6, m, true);
    while (m > 9) cover_strip(m -= 6, n, false);
    return search(n, m, bitset<81>(), 0);
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int n, m;
        cin >> n >> m;
        if (!cover(n, m)) {
            cout << "NO\n";
            continue;
        }
        vector<string> board(n + 2, string(m + 2, 'Z'));  // with a border
        for (const Piece& piece : pieces) {
            int near = 0;
            for (const auto& [y, x] : piece) {
                for (const char letter :
                     {board[y][x + 1], board[y + 2][x + 1], board[y + 1][x], board[y + 1][x + 2]})
                    near |= 1 << (letter - 'A');
            }
            for (const auto& [y, x] : piece) board[y + 1][x + 1] = 'A' + __builtin_ctz(~near);
        }
        cout << "YES\n";
        for (int y = 1; y <= n; ++y) cout << board[y].substr(1, m) << '\n';
    }
}

// Brute force: tries every sequence of moves, with the squares listed from the rim inwards.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<tuple<int, int, int>> squares;  // nearness to the centre, row and column
int board[9][9], calls;

bool extend(int row, int column, int step) {
    toolkit::give_up_if(++calls > 100'000);
    board[row][column] = step;
    if (step == 64) return true;
    for (const auto& [nearness, r, c] : squares) {
        const bool is_move = (r - row) * (r - row) + (c - column) * (c - column) == 5;
        if (is_move && board[r][c] == 0 && extend(r, c, step + 1)) return true;
    }
    board[row][column] = 0;
    return false;
}

int main() {
    int x, y;
    cin >> x >> y;
    for (int r = 1; r <= 8; ++r) {
        for (int c = 1; c <= 8; ++c) squares.emplace_back(r * (9 - r) + c * (9 - c), r, c);
    }
    sort(squares.begin(), squares.end());
    extend(y, x, 1);
    for (int r = 1; r <= 8; ++r) {
        for (int c = 1; c <= 8; ++c) cout << board[r][c] << (c < 8 ? ' ' : '\n');
    }
}

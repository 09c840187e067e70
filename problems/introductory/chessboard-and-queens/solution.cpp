// Chessboard and Queens: backtracking with one queen in each row.
#include <bits/stdc++.h>
using namespace std;

constexpr int kSide = 8;
array<string, kSide> board;
array<bool, kSide> column_taken;
array<bool, 2 * kSide - 1> rising_taken, falling_taken;

// The ways to fill this row and those below it.
int count_ways(int row) {
    if (row == kSide) return 1;
    int ways = 0;
    for (int column = 0; column < kSide; ++column) {
        if (board[row][column] == '*') continue;
        const int rising = row + column, falling = row - column + kSide - 1;
        if (column_taken[column] || rising_taken[rising] || falling_taken[falling]) continue;
        column_taken[column] = rising_taken[rising] = falling_taken[falling] = true;
        ways += count_ways(row + 1);
        column_taken[column] = rising_taken[rising] = falling_taken[falling] = false;
    }
    return ways;
}

int main() {
    for (string& row : board) cin >> row;
    cout << count_ways(0) << '\n';
}

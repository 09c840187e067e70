// Numbers the falling diagonals by |row - column|, which merges them in pairs.
#include <bits/stdc++.h>
using namespace std;

array<string, 8> board;
array<bool, 15> column_taken, rising_taken, falling_taken;

int count_ways(int row) {
    if (row == 8) return 1;
    int ways = 0;
    for (int column = 0; column < 8; ++column) {
        if (board[row][column] == '*') continue;
        const int rising = row + column, falling = abs(row - column);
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

// Looks for an attacker only as far as the first square that is not free.
#include <bits/stdc++.h>
using namespace std;

array<string, 8> board;

bool attacked(int row, int column) {
    for (const int slope : {-1, 0, 1}) {
        for (int r = row - 1, c = column + slope; r >= 0 && c >= 0 && c < 8; --r, c += slope) {
            if (board[r][c] == 'Q') return true;
            if (board[r][c] == '*') break;
        }
    }
    return false;
}

int count_ways(int row) {
    if (row == 8) return 1;
    int ways = 0;
    for (int column = 0; column < 8; ++column) {
        if (board[row][column] == '*' || attacked(row, column)) continue;
        board[row][column] = 'Q';
        ways += count_ways(row + 1);
        board[row][column] = '.';
    }
    return ways;
}

int main() {
    for (string& row : board) cin >> row;
    cout << count_ways(0) << '\n';
}

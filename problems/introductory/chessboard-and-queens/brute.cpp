// Brute force: gives the rows different columns in every way, and compares all pairs of queens.
#include <bits/stdc++.h>
using namespace std;

int main() {
    vector<string> board(8);
    for (string& row : board) cin >> row;
    array<int, 8> column{0, 1, 2, 3, 4, 5, 6, 7};
    int ways = 0;
    do {
        bool legal = true;
        for (int a = 0; a < 8 && legal; ++a) {
            legal = board[a][column[a]] == '.';
            for (int b = 0; b < a; ++b) legal = legal && abs(column[a] - column[b]) != a - b;
        }
        ways += legal;
    } while (next_permutation(column.begin(), column.end()));
    cout << ways << '\n';
}

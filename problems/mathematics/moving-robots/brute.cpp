// Brute force: follows every walk of every robot. The joint outcomes are too many even for one
// round, so it too adds up the cells.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

using Board = array<array<long double, 8>, 8>;

void walk(int row, int column, int rounds, long double chance, Board& ends) {
    if (rounds == 0) {
        ends[row][column] += chance;
        return;
    }
    chance /= (row > 0) + (row < 7) + (column > 0) + (column < 7);
    if (row > 0) walk(row - 1, column, rounds - 1, chance, ends);
    if (row < 7) walk(row + 1, column, rounds - 1, chance, ends);
    if (column > 0) walk(row, column - 1, rounds - 1, chance, ends);
    if (column < 7) walk(row, column + 1, rounds - 1, chance, ends);
}

int main() {
    int k;
    cin >> k;
    toolkit::give_up_if(k > 8);
    vector<Board> robots(64);
    for (int robot = 0; robot < 64; ++robot) walk(robot / 8, robot % 8, k, 1, robots[robot]);
    long double expected = 0;
    for (int cell = 0; cell < 64; ++cell) {
        long double missed = 1;
        for (const Board& ends : robots) missed *= 1 - ends[cell / 8][cell % 8];
        expected += missed;
    }
    printf("%.6Lf\n", expected);
}

// Brute force: tries every sequence of 0, 1, 2, ... moves. O(12^answer).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

array<int, 9> grid;

bool solves(int moves) {
    if (moves == 0) return is_sorted(grid.begin(), grid.end());
    for (int a = 0; a < 9; ++a) {
        for (int b = 0; b < a; ++b) {
            if (abs(a / 3 - b / 3) + abs(a % 3 - b % 3) != 1) continue;
            swap(grid[a], grid[b]);
            if (solves(moves - 1)) return true;
            swap(grid[a], grid[b]);
        }
    }
    return false;
}

int main() {
    for (int& number : grid) cin >> number;
    int moves = 0;
    while (!solves(moves)) toolkit::give_up_if(++moves > 5);
    cout << moves << '\n';
}

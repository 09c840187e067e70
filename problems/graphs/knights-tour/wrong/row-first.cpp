// Takes x for the row and y for the column.
#include <bits/stdc++.h>
using namespace std;

int number[64];

vector<int> free_moves(int a) {
    vector<int> moves;
    for (int b = 0; b < 64; ++b) {
        if (number[b] == 0 && abs(a / 8 - b / 8) * abs(a % 8 - b % 8) == 2) moves.push_back(b);
    }
    return moves;
}

bool extend(int square, int step) {
    number[square] = step;
    if (step == 64) return true;
    set<pair<size_t, int>> choices;
    for (const int next : free_moves(square)) choices.emplace(free_moves(next).size(), next);
    for (const auto& [onward, next] : choices) {
        if (extend(next, step + 1)) return true;
    }
    number[square] = 0;
    return false;
}

int main() {
    int row, column;
    cin >> row >> column;
    extend(8 * (row - 1) + column - 1, 1);
    for (int square = 0; square < 64; ++square) {
        cout << number[square] << (square % 8 == 7 ? '\n' : ' ');
    }
}

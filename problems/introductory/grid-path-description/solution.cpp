// Grid Path Description: backtracking that never splits the free squares or leaves a dead end.
#include <bits/stdc++.h>
using namespace std;

// Square r * kWidth + c is in row r and column c. Rows and columns 0 and 8 are a blocked frame.
constexpr int kSide = 7, kWidth = kSide + 2, kSteps = kSide * kSide - 1;
constexpr int kStart = kWidth + 1, kGoal = kSide * kWidth + 1;
constexpr pair<char, int> kMoves[] = {{'U', -kWidth}, {'D', kWidth}, {'L', -1}, {'R', 1}};

string description;
array<bool, kWidth * kWidth> is_free;

bool is_dead_end(int square) {
    if (!is_free[square] || square == kGoal) return false;
    int exits = 0;
    for (const auto& [letter, offset] : kMoves) exits += is_free[square + offset];
    return exits <= 1;
}

int count_paths(int square, int steps) {
    if (square == kGoal) return steps == kSteps;
    const bool up = is_free[square - kWidth], down = is_free[square + kWidth];
    const bool left = is_free[square - 1], right = is_free[square + 1];
    if (up == down && left == right && up != left) return 0;
    is_free[square] = false;
    char forced = '?';
    for (const auto& [letter, offset] : kMoves) {
        if (is_dead_end(square + offset)) forced = letter;
    }
    int paths = 0;
    for (const auto& [letter, offset] : kMoves) {
        if (description[steps] != '?' && description[steps] != letter) continue;
        if (forced != '?' && forced != letter) continue;
        if (is_free[square + offset]) paths += count_paths(square + offset, steps + 1);
    }
    is_free[square] = true;
    return paths;
}

int main() {
    cin >> description;
    for (int row = 1; row <= kSide; ++row) {
        for (int column = 1; column <= kSide; ++column) is_free[row * kWidth + column] = true;
    }
    cout << count_paths(kStart, 0) << '\n';
}

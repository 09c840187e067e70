// Hurries into any neighbour with only one other way out, even if that neighbour is the goal.
#include <bits/stdc++.h>
using namespace std;

constexpr array<int, 4> kOffsets{-9, 9, -1, 1};
string description;
array<bool, 81> is_free;

int count_paths(int square, int steps) {
    if (square == 7 * 9 + 1) return steps == 48;
    const bool up = is_free[square - 9], left = is_free[square - 1];
    if (up == is_free[square + 9] && left == is_free[square + 1] && up != left) return 0;
    is_free[square] = false;
    int forced = -1, paths = 0;
    for (int i = 0; i < 4; ++i) {
        if (!is_free[square + kOffsets[i]]) continue;
        int exits = 0;
        for (const int offset : kOffsets) exits += is_free[square + kOffsets[i] + offset];
        if (exits <= 1) forced = i;
    }
    for (int i = 0; i < 4; ++i) {
        if (description[steps] != '?' && description[steps] != "UDLR"[i]) continue;
        if (!is_free[square + kOffsets[i]] || (forced != -1 && forced != i)) continue;
        paths += count_paths(square + kOffsets[i], steps + 1);
    }
    is_free[square] = true;
    return paths;
}

int main() {
    cin >> description;
    for (int row = 1; row <= 7; ++row) fill_n(is_free.begin() + row * 9 + 1, 7, true);
    cout << count_paths(9 + 1, 0) << '\n';
}

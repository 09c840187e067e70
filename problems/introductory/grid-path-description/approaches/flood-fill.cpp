// Keeps sets of squares as bits, 8 to a row. Goes on only while the free squares are all within
// reach, and each but the goal has a way in and a way out.
#include <bits/stdc++.h>
using namespace std;

using Squares = uint64_t;
constexpr Squares kGrid = 0x007f7f7f7f7f7f7f, kGoal = Squares{1} << 48;

string description;

bool has_dead_end(Squares robot, Squares unvisited) {
    const Squares open = robot | unvisited;
    const Squares a = open << 1, b = open >> 1, c = open << 8, d = open >> 8;
    const Squares two_ways = (a & b) | (c & d) | ((a | b) & (c | d));
    return (unvisited & ~two_ways & ~kGoal) != 0;
}

bool is_connected(Squares squares) {
    Squares reached = kGoal;
    for (Squares before = 0; before != reached;) {
        before = reached;
        reached |= (reached << 1 | reached >> 1 | reached << 8 | reached >> 8) & squares;
    }
    return reached == squares;
}

int count_paths(Squares robot, Squares unvisited, int steps) {
    if (robot == kGoal) return unvisited == 0;
    if (has_dead_end(robot, unvisited) || !is_connected(unvisited)) return 0;
    const pair<char, Squares> moves[] = {
        {'U', robot >> 8}, {'D', robot << 8}, {'L', robot >> 1}, {'R', robot << 1}};
    int paths = 0;
    for (const auto& [letter, next] : moves) {
        if (description[steps] != '?' && description[steps] != letter) continue;
        if (next & unvisited) paths += count_paths(next, unvisited ^ next, steps + 1);
    }
    return paths;
}

int main() {
    cin >> description;
    cout << count_paths(1, kGrid ^ 1, 0) << '\n';
}

// Stick Game: which heap sizes are won when a move takes one of k given amounts?
// Each lost heap marks the heaps that can move to it as won. O(nk).
#include <iostream>
#include <string>
#include <vector>

// One letter for each heap from 1 to largest.
std::string outcomes(int largest, const std::vector<int>& moves) {
    std::string outcome(largest + 1, 'L');
    for (int heap = 0; heap < largest; ++heap) {
        if (outcome[heap] == 'W') continue;
        for (const int move : moves) {
            if (heap + move <= largest) outcome[heap + move] = 'W';
        }
    }
    return outcome.substr(1);
}

int main() {
    int largest, move_count;
    std::cin >> largest >> move_count;
    std::vector<int> moves(move_count);
    for (int& move : moves) std::cin >> move;
    std::cout << outcomes(largest, moves) << '\n';
}

// Wrong: stops at the first amount that is too large, though smaller ones may follow.
#include <iostream>
#include <string>
#include <vector>

std::string outcomes(int largest, const std::vector<int>& moves) {
    std::string outcome(largest + 1, 'L');
    for (int heap = 1; heap <= largest; ++heap) {
        for (const int move : moves) {
            if (move > heap) break;
            if (outcome[heap - move] == 'L') outcome[heap] = 'W';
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

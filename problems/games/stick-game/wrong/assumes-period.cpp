// Wrong: takes the period to be the largest amount plus 1, as it is for the moves 1 to k.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

std::string outcomes(int largest, const std::vector<int>& moves) {
    const int period = *std::max_element(moves.begin(), moves.end()) + 1;
    std::string outcome = "L";
    for (int heap = 1; heap < period; ++heap) {
        const auto wins = [&](int move) { return move <= heap && outcome[heap - move] == 'L'; };
        outcome += std::any_of(moves.begin(), moves.end(), wins) ? 'W' : 'L';
    }
    for (int heap = period; heap <= largest; ++heap) outcome += outcome[heap - period];
    return outcome.substr(1);
}

int main() {
    int largest, move_count;
    std::cin >> largest >> move_count;
    std::vector<int> moves(move_count);
    for (int& move : moves) std::cin >> move;
    std::cout << outcomes(largest, moves) << '\n';
}

// Computes every heap's Grundy value from those of the heaps below it. O(nk).
#include <iostream>
#include <string>
#include <vector>

#include "grundy.hpp"

std::string outcomes(int largest, const std::vector<int>& moves) {
    const std::vector<int> grundy = rt::grundy_values(largest + 1, [&](int heap, auto move_to) {
        for (const int move : moves) {
            if (move <= heap) move_to(heap - move);
        }
    });
    std::string letters;
    for (int heap = 1; heap <= largest; ++heap) letters += grundy[heap] == 0 ? 'L' : 'W';
    return letters;
}

int main() {
    int largest, move_count;
    std::cin >> largest >> move_count;
    std::vector<int> moves(move_count);
    for (int& move : moves) std::cin >> move;
    std::cout << outcomes(largest, moves) << '\n';
}

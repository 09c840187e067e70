// Brute force: solves every position from 1 upwards and notes a move that leaves a lost one.
// O(n^2 / log n).
#include "brute.hpp"

#include <algorithm>
#include <iostream>
#include <vector>

constexpr int kReach = 10'000;
constexpr int kNoMove = -1;

// Whether amount is 1 or a prime.
bool is_move(int amount) {
    for (int divisor = 2; divisor * divisor <= amount; ++divisor) {
        if (amount % divisor == 0) return false;
    }
    return true;
}

int main() {
    int games;
    std::cin >> games;
    std::vector<int> starts(games);
    for (int& n : starts) {
        std::cin >> n;
        toolkit::give_up_if(n > kReach);
    }

    const int largest = *std::max_element(starts.begin(), starts.end());
    std::vector<int> winning_move(largest + 1, kNoMove);
    std::vector<int> moves;  // those below n
    for (int n = 2; n <= largest; ++n) {
        if (is_move(n - 1)) moves.push_back(n - 1);
        for (const int move : moves) {
            if (winning_move[n - move] == kNoMove) winning_move[n] = move;
        }
    }
    for (const int n : starts) std::cout << winning_move[n] << '\n';
}

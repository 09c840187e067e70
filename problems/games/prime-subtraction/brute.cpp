// Brute force: solves every position from 1 upwards. The mover wins if some move leaves a position
// in which the mover loses. O(n^2 / log n).
#include "brute.hpp"

#include <algorithm>
#include <iostream>
#include <vector>

constexpr int kReach = 30'000;

// Whether amount is 1 or a prime.
bool is_move(int amount) {
    for (int divisor = 2; divisor * divisor <= amount; ++divisor) {
        if (amount % divisor == 0) return false;
    }
    return true;
}

int main() {
    std::ios::sync_with_stdio(false);
    int games;
    std::cin >> games;
    std::vector<int> starts(games);
    for (int& n : starts) {
        std::cin >> n;
        toolkit::give_up_if(n > kReach);
    }

    const int largest = *std::max_element(starts.begin(), starts.end());
    std::vector<bool> wins(largest + 1);
    std::vector<int> moves;  // those below n
    for (int n = 2; n <= largest; ++n) {
        if (is_move(n - 1)) moves.push_back(n - 1);
        wins[n] =
            std::any_of(moves.begin(), moves.end(), [&](int move) { return !wins[n - move]; });
    }
    for (const int n : starts) std::cout << (wins[n] ? "BOB" : "ALICE") << '\n';
}

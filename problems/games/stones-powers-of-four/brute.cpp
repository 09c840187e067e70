// Brute force: tries every power of four from every pile up to n. O(n log n).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr long long kReach = 2'000'000;

bool mover_wins(long long stones) {
    std::vector<char> wins(stones + 1);
    for (int pile = 1; pile <= stones; ++pile) {
        for (int taken = 1; taken <= pile && !wins[pile]; taken *= 4)
            wins[pile] = !wins[pile - taken];
    }
    return wins[stones];
}

int main() {
    long long stones;
    std::cin >> stones;
    toolkit::give_up_if(stones > kReach);
    std::cout << (mover_wins(stones) ? "SK" : "CY") << '\n';
}

// Brute force: tries the three moves from every pile up to n. O(n).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr long long kReach = 5'000'000;

int main() {
    long long stones;
    std::cin >> stones;
    toolkit::give_up_if(stones > kReach);
    std::vector<char> wins(stones + 1);
    for (int pile = 1; pile <= stones; ++pile) {
        for (const int taken : {1, 3, 4}) {
            if (taken <= pile && !wins[pile - taken]) wins[pile] = true;
        }
    }
    std::cout << (wins[stones] ? "SK" : "CY") << '\n';
}

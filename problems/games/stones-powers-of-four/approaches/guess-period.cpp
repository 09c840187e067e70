// Tabulates the small Grundy values and extends the table by its shortest period.
// The work does not depend on n.
#include <algorithm>
#include <iostream>
#include <vector>

#include "grundy.hpp"

constexpr int kTableSize = 5000;

bool mover_wins(long long stones) {
    const std::vector<int> grundy = rt::grundy_values(kTableSize, [](int pile, auto move_to) {
        for (int power = 1; power <= pile; power *= 4) move_to(pile - power);
    });
    int period = 1;
    while (!std::equal(grundy.begin() + period, grundy.end(), grundy.begin())) ++period;
    return grundy[stones % period] != 0;
}

int main() {
    long long stones;
    std::cin >> stones;
    std::cout << (mover_wins(stones) ? "SK" : "CY") << '\n';
}

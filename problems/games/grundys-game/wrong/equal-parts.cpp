// Wrong: lets a heap be split in half. Gives 2 to the first player.
#include <iostream>

#include "grundy.hpp"

bool mover_wins(int coins) {
    static const auto grundy = rt::grundy_values(2000, [](int heap, auto move_to) {
        for (int part = 1; part <= heap / 2; ++part) move_to(part, heap - part);
    });
    return coins >= 2000 || grundy[coins] != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int heap;
        std::cin >> heap;
        std::cout << (mover_wins(heap) ? "first" : "second") << '\n';
    }
}

// Wrong: sees no lost heap between 932 and 1000 and stops there. Gives 1222 to the first player.
#include <iostream>

#include "grundy.hpp"

bool mover_wins(int coins) {
    static const auto grundy = rt::grundy_values(1000, [](int heap, auto move_to) {
        for (int part = 1; part < heap - part; ++part) move_to(part, heap - part);
    });
    return coins >= 1000 || grundy[coins] != 0;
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

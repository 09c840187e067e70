// Looks the heap up among the 41 lost ones that sparse-space.cpp finds up to 10^6.
#include <algorithm>
#include <array>
#include <iostream>

constexpr std::array kLostHeaps{1,   2,   4,   7,   10,  20,  23,  26,  50,  53,  270,
                                273, 276, 282, 285, 288, 316, 334, 337, 340, 346, 359,
                                362, 365, 386, 389, 392, 566, 630, 633, 636, 639, 673,
                                676, 682, 685, 923, 926, 929, 932, 1222};

bool mover_wins(int heap) {
    return !std::binary_search(kLostHeaps.begin(), kLostHeaps.end(), heap);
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

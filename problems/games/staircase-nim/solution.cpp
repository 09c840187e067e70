// Staircase Nim: a move shifts balls one stair down; who moves last?
// It is Nim on stairs 2, 4, 6, ..., as a move onto them can be passed on. O(n) a game.
#include <cstddef>
#include <iostream>
#include <vector>

// stairs[0] is stair 1.
bool mover_wins(const std::vector<int>& stairs) {
    int nim_sum = 0;
    for (std::size_t i = 1; i < stairs.size(); i += 2) nim_sum ^= stairs[i];
    return nim_sum != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int count;
        std::cin >> count;
        std::vector<int> stairs(count);
        for (int& balls : stairs) std::cin >> balls;
        std::cout << (mover_wins(stairs) ? "first" : "second") << '\n';
    }
}

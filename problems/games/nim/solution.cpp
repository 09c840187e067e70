// Nim: a move takes any number of sticks from one heap; who takes the last?
// The mover loses exactly when the xor of the heaps is 0. O(n) a game.
#include <iostream>
#include <vector>

bool mover_wins(const std::vector<int>& heaps) {
    int nim_sum = 0;
    for (const int heap : heaps) nim_sum ^= heap;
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
        std::vector<int> heaps(count);
        for (int& heap : heaps) std::cin >> heap;
        std::cout << (mover_wins(heaps) ? "first" : "second") << '\n';
    }
}

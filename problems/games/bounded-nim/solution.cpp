// Bounded Nim: a move takes 1 to 3 sticks from one heap; who takes the last?
// A heap's Grundy value is its size mod 4, and the values combine by xor. O(n) a game.
#include <iostream>
#include <vector>

bool mover_wins(const std::vector<int>& heaps) {
    int grundy = 0;
    for (const int heap : heaps) grundy ^= heap % 4;
    return grundy != 0;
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

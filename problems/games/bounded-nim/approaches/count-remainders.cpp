// Heaps that are equal mod 4 cancel in pairs; what remains is lost if it is nothing or 1, 2, 3.
// O(n) a game.
#include <iostream>
#include <vector>

bool mover_wins(const std::vector<int>& heaps) {
    int with_remainder[4] = {};
    for (const int heap : heaps) ++with_remainder[heap % 4];
    const int unpaired = with_remainder[1] % 2 + with_remainder[2] % 2 + with_remainder[3] % 2;
    return unpaired == 1 || unpaired == 2;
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

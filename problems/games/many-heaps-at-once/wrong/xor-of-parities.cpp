// Wrong: treats the heaps as independent games. Gives 1, 1 to the second player.
#include <iostream>
#include <vector>

bool mover_wins(const std::vector<int>& heaps) {
    int grundy = 0;
    for (const int heap : heaps) grundy ^= heap % 2;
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

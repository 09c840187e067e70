// Many Heaps at Once: a move takes one coin from each of some heaps; who takes the last?
// The mover wins by making all heaps even, which needs an odd one. O(n) a game.
#include <algorithm>
#include <iostream>
#include <vector>

bool mover_wins(const std::vector<int>& heaps) {
    return std::any_of(heaps.begin(), heaps.end(), [](int heap) { return heap % 2 == 1; });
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

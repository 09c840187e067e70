// Wrong: knows no defence but copying moves in an equal heap. Gives 1, 2, 3 to the first player.
#include <iostream>
#include <set>
#include <vector>

bool mover_wins(const std::vector<int>& heaps) {
    std::set<int> unpaired;
    for (const int heap : heaps) {
        if (unpaired.erase(heap) == 0) unpaired.insert(heap);
    }
    return !unpaired.empty();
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

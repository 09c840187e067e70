// A position is lost when its odd heaps pair up and it is still lost with all heaps halved.
// O(n log x) a game.
#include <iostream>
#include <vector>

bool mover_wins(std::vector<int> heaps) {
    for (bool sticks_left = true; sticks_left;) {
        sticks_left = false;
        int odd_heaps = 0;
        for (int& heap : heaps) {
            odd_heaps += heap % 2;
            heap /= 2;
            if (heap > 0) sticks_left = true;
        }
        if (odd_heaps % 2 == 1) return true;
    }
    return false;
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

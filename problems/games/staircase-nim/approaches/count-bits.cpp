// Looks for a bit that is set on an odd number of the stairs at an odd distance from the bottom.
// O(n log p) a game.
#include <iostream>
#include <vector>

bool mover_wins(const std::vector<int>& stairs) {
    for (int bit = 0; bit < 30; ++bit) {
        int distance = 0;
        int with_bit = 0;
        for (const int balls : stairs) {
            with_bit += distance % 2 * (balls >> bit & 1);
            ++distance;
        }
        if (with_bit % 2 == 1) return true;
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
        std::vector<int> stairs(count);
        for (int& balls : stairs) std::cin >> balls;
        std::cout << (mover_wins(stairs) ? "first" : "second") << '\n';
    }
}

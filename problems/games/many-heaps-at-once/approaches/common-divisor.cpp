// The second player can repeat every move when 2 divides the gcd of the heaps.
// O(n + log x) a game.
#include <iostream>
#include <numeric>
#include <vector>

bool mover_wins(const std::vector<int>& heaps) {
    int divisor = 0;
    for (const int heap : heaps) divisor = std::gcd(divisor, heap);
    return divisor % 2 != 0;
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

// Wrong: takes the even indices for the even stairs. Gives a single stair to the first player.
#include <cstddef>
#include <iostream>
#include <vector>

bool mover_wins(const std::vector<int>& stairs) {
    int nim_sum = 0;
    for (std::size_t i = 0; i < stairs.size(); i += 2) nim_sum ^= stairs[i];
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

// Wrong: takes every second stair from the top. Gives 0, 0, 1 to the first player.
#include <iostream>
#include <vector>

bool mover_wins(const std::vector<int>& stairs) {
    int nim_sum = 0;
    for (int i = static_cast<int>(stairs.size()) - 1; i > 0; i -= 2) nim_sum ^= stairs[i];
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

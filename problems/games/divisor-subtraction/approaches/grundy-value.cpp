// The Grundy value of n is the number of times that 2 divides it. O(log n) a game.
#include <iostream>

int grundy_value(int n) {
    int value = 0;
    while ((n >> value & 1) == 0) ++value;
    return value;
}

bool alice_wins(int n) { return grundy_value(n) != 0; }

int main() {
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << (alice_wins(n) ? "ALICE" : "BOB") << '\n';
    }
}

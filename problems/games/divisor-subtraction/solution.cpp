// Divisor Subtraction: a move subtracts a proper divisor of n; who wins?
// An odd n leads only to even ones, and an even n can drop by 1. O(1) a game.
#include <iostream>

bool alice_wins(int n) { return n % 2 == 0; }

int main() {
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << (alice_wins(n) ? "ALICE" : "BOB") << '\n';
    }
}

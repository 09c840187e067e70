// Prime Subtraction: players take 1 or a prime from n in turn, Bob first; who wins?
// The player to move loses exactly when n mod 4 = 1. O(1) a game.
#include <iostream>

bool mover_wins(int n) { return n % 4 != 1; }

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << (mover_wins(n) ? "BOB\n" : "ALICE\n");
    }
}

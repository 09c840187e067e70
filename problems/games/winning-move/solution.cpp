// Winning Move: name a move that wins the prime subtraction game from n, or -1.
// A move wins exactly when it leaves 1 mod 4, and 1, 2 and 3 are all moves. O(1) a game.
#include <iostream>

int winning_move(int n) {
    const int excess = (n - 1) % 4;
    return excess == 0 ? -1 : excess;
}

int main() {
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << winning_move(n) << '\n';
    }
}

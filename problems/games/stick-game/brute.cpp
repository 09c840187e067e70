// Brute force: plays the game out between two named players, remembering who wins from each heap
// with each of them to move. O(nk).
#include "brute.hpp"

#include <array>
#include <iostream>
#include <vector>

constexpr int kReach = 10'000'000;  // of n times k
constexpr int kUnknown = -1;

struct Game {
    std::vector<int> moves;
    std::vector<std::array<int, 2>> known;

    int winner(int sticks, int mover) {
        int& result = known[sticks][mover];
        if (result != kUnknown) return result;
        for (const int move : moves) {
            if (move == sticks || (move < sticks && winner(sticks - move, 1 - mover) == mover)) {
                return result = mover;
            }
        }
        return result = 1 - mover;
    }
};

int main() {
    int n, k;
    std::cin >> n >> k;
    toolkit::give_up_if(n * k > kReach);
    Game game{std::vector<int>(k), {}};
    for (int& move : game.moves) std::cin >> move;
    game.known.assign(n + 1, {kUnknown, kUnknown});
    for (int sticks = 1; sticks <= n; ++sticks) {
        game.winner(sticks, 1);  // keeps the recursion shallow
        std::cout << (game.winner(sticks, 0) == 0 ? 'W' : 'L');
    }
    std::cout << '\n';
}

// Brute force: plays every match and remembers the last loser. O(2^n), so always within reach.
#include <iostream>
#include <queue>
#include <utility>

struct Player {
    int number;
    int rating;
};

int main() {
    int rounds;
    std::cin >> rounds;
    std::queue<Player> waiting;
    for (Player player{1, 0}; player.number <= 1 << rounds; ++player.number) {
        std::cin >> player.rating;
        waiting.push(player);
    }
    Player loser{};
    while (waiting.size() > 1) {
        Player winner = waiting.front();
        waiting.pop();
        loser = waiting.front();
        waiting.pop();
        if (winner.rating < loser.rating) std::swap(winner, loser);
        waiting.push(winner);
    }
    std::cout << loser.number << '\n';
}

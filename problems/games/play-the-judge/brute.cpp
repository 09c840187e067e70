// Brute force: solves every position from 1 upwards, then plays from the table.
// O(n^2 / log n), so every legal input is within reach.
#include <iostream>
#include <vector>

constexpr int kNoMove = -1;

// Whether amount is 1 or a prime.
bool is_move(int amount) {
    for (int divisor = 2; divisor * divisor <= amount; ++divisor) {
        if (amount % divisor == 0) return false;
    }
    return true;
}

// For each position up to start, the largest move that leaves a lost position.
std::vector<int> winning_moves(int start) {
    std::vector<int> winning_move(start + 1, kNoMove);
    std::vector<int> moves;  // those below n
    for (int n = 2; n <= start; ++n) {
        if (is_move(n - 1)) moves.push_back(n - 1);
        for (const int move : moves) {
            if (winning_move[n - move] == kNoMove) winning_move[n] = move;
        }
    }
    return winning_move;
}

int main() {
    int n;
    std::cin >> n;
    const std::vector<int> winning_move = winning_moves(n);
    while (true) {
        const int move = winning_move[n];
        std::cout << move << std::endl;
        int reply;
        if (!(std::cin >> reply) || reply == 0) break;
        n -= move + reply;
    }
}

// Solves the first positions by the rules, finds the period of that table and trusts it to go on.
// O(1) a game. It is told nothing about 4, so it checks the solution where no search can.
#include <algorithm>
#include <iostream>
#include <vector>

constexpr int kTableSize = 500;

// Whether amount is 1 or a prime.
bool is_move(int amount) {
    for (int divisor = 2; divisor * divisor <= amount; ++divisor) {
        if (amount % divisor == 0) return false;
    }
    return true;
}

// Entry i says whether the mover wins from i + 1.
std::vector<bool> first_outcomes() {
    std::vector<bool> wins(kTableSize);
    for (int i = 0; i < kTableSize; ++i) {
        for (int amount = 1; amount <= i && !wins[i]; ++amount) {
            wins[i] = !wins[i - amount] && is_move(amount);
        }
    }
    return wins;
}

int main() {
    const std::vector<bool> wins = first_outcomes();
    int period = 1;
    while (!std::equal(wins.begin() + period, wins.end(), wins.begin())) ++period;

    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int n;
        std::cin >> n;
        std::cout << (wins[(n - 1) % period] ? "BOB\n" : "ALICE\n");
    }
}

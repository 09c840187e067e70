// Too slow: plays the best moves one at a time around the barn. O(N A) a game.
#include <iostream>
#include <vector>

#include "sieve.hpp"

int best_move(int cows) {
    static const auto is_prime = rt::prime_table(5'000'000);
    if (cows % 2 == 0) return 2;
    while (cows != 1 && !is_prime[cows]) cows -= 4;
    return cows;
}

bool john_wins(std::vector<int> rooms) {
    while (true) {
        for (int& cows : rooms) {
            if (cows == 0) return false;
            cows -= best_move(cows);
            if (cows == 0) return true;
            cows -= best_move(cows);
        }
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int count;
        std::cin >> count;
        std::vector<int> rooms(count);
        for (int& cows : rooms) std::cin >> cows;
        std::cout << (john_wins(rooms) ? "Farmer John" : "Farmer Nhoj") << '\n';
    }
}

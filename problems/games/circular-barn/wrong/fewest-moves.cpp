// Wrong: lets the room with the fewest moves decide, though an earlier room with one move more
// can end in the same lap. Gives 6, 4 to Nhoj.
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>

#include "sieve.hpp"

int moves_in(int cows) {
    static const auto is_prime = rt::prime_table(5'000'000);
    if (cows % 2 == 0) return cows / 2;
    return cows == 1 || is_prime[cows] ? 1 : 2 + moves_in(cows - 4);
}

bool john_wins(const std::vector<int>& rooms) {
    int fewest = INT_MAX;
    for (const int cows : rooms) fewest = std::min(fewest, moves_in(cows));
    return fewest % 2 == 1;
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

// Plays the ordinary game in full, then turns the ring so that stone m went first.
// O(n log n) a game.
#include <iostream>

#include "josephus_order.hpp"

int main() {
    for (int n, k, m; std::cin >> n >> k >> m && n != 0;) {
        const auto order = rt::josephus_order(n, k);
        const int distance = order.back() - order.front() + n;
        std::cout << (m - 1 + distance) % n + 1 << '\n';
    }
}

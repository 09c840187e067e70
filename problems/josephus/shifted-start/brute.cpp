// Brute force: hops from stone to stone round a linked ring. O(nk) a game.
#include "brute.hpp"

#include <array>
#include <iostream>
#include <vector>

constexpr long long kReach = 30'000'000;  // hops in all games together

int play(int n, int k, int m) {
    std::vector<int> clockwise(n + 1);
    for (int stone = 1; stone <= n; ++stone) clockwise[stone] = stone % n + 1;
    int before = m == 1 ? n : m - 1;
    for (int left = n; left > 1; --left) {
        clockwise[before] = clockwise[clockwise[before]];
        for (int passed = 0; passed < k - 1; ++passed) before = clockwise[before];
    }
    return before;
}

int main() {
    std::vector<std::array<int, 3>> games;
    long long hops = 0;
    for (int n, k, m; std::cin >> n >> k >> m && n != 0;) {
        games.push_back({n, k, m});
        hops += n * k;
    }
    toolkit::give_up_if(hops > kReach);
    for (const auto& [n, k, m] : games) std::cout << play(n, k, m) << '\n';
}

// Brute force: plays each game on a linked ring up to the k-th departure. O(n) a query.
#include "brute.hpp"

#include <iostream>
#include <utility>
#include <vector>

constexpr long long kReach = 10'000'000;  // children in all games together

int play(int n, int departures) {
    std::vector<int> next(n + 1, 1);
    for (int child = 1; child < n; ++child) next[child] = child + 1;
    int leaver = 0;
    for (int passed = 1; departures > 0; --departures) {
        leaver = next[passed];
        next[passed] = next[leaver];
        passed = next[passed];
    }
    return leaver;
}

int main() {
    int count;
    std::cin >> count;
    std::vector<std::pair<int, int>> queries(count);
    long long total = 0;
    for (auto& [n, k] : queries) {
        std::cin >> n >> k;
        total += n;
        toolkit::give_up_if(total > kReach);
    }
    for (const auto& [n, k] : queries) std::cout << play(n, k) << '\n';
}

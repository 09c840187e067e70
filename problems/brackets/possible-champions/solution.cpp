// Playoff Tournament: how many teams can still win a knockout as its results are edited?
// Keep that count for every game, and recount from a changed game up to the final. O(2^k + qk).
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int rounds, changes;
    std::string results;
    std::cin >> rounds >> results >> changes;

    // Game p is node teams - p of a heap, whose leaves are the teams in reverse order.
    const int teams = 1 << rounds;
    std::vector<int> winners(teams + teams, 1);
    const auto recount = [&](int node) {
        const char result = results[teams - node - 1];
        const int low = winners[2 * node + 1];
        const int high = winners[2 * node];
        winners[node] = (result == '1' ? 0 : low) + (result == '0' ? 0 : high);
    };
    for (int node = teams - 1; node > 0; --node) recount(node);

    while (changes-- > 0) {
        int game;
        std::cin >> game;
        std::cin >> results[game - 1];
        for (int node = teams - game; node > 0; node /= 2) recount(node);
        std::cout << winners[1] << '\n';
    }
}

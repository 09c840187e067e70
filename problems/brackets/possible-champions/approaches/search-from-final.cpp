// Walks down from the final after each change. O(2^k) a change: too slow when most games are open.
#include <iostream>
#include <string>

// With the teams numbered 1 - teams, ..., 0, game g is fed by 2g - teams - 1 and 2g - teams.
int winners(const std::string& results, int teams, int game) {
    if (game <= 0) return 1;
    int count = 0;
    if (results[game - 1] != '1') count += winners(results, teams, 2 * game - teams - 1);
    if (results[game - 1] != '0') count += winners(results, teams, 2 * game - teams);
    return count;
}

int main() {
    int rounds, changes;
    std::string results;
    std::cin >> rounds >> results >> changes;
    for (int game; changes > 0 && std::cin >> game; --changes) {
        std::cin >> results[game - 1];
        std::cout << winners(results, 1 << rounds, (1 << rounds) - 1) << '\n';
    }
}

// Brute force: after each change, replays the tournament with the set of teams that may be in each
// place, trying every pairing of every game. O(q 4^k).
#include "brute.hpp"

#include <cstddef>
#include <iostream>
#include <queue>
#include <set>
#include <string>

constexpr long long kReach = 20'000'000;

std::size_t possible_champions(int teams, const std::string& results) {
    std::queue<std::set<int>> places;
    for (int team = 1; team <= teams; ++team) places.push({team});
    for (const char result : results) {
        const std::set<int> home = places.front();
        places.pop();
        std::set<int> winners;
        for (const int one : home) {
            for (const int other : places.front()) {
                if (result != '1') winners.insert(one < other ? one : other);
                if (result != '0') winners.insert(one < other ? other : one);
            }
        }
        places.pop();
        places.push(winners);
    }
    return places.front().size();
}

int main() {
    int rounds, changes;
    std::string results;
    std::cin >> rounds >> results >> changes;
    const int teams = 1 << rounds;
    // The 20 stands for building the sets, which outweighs the pairings in a small bracket.
    toolkit::give_up_if(1LL * changes * teams * (teams + 20) > kReach);
    for (int change = 0; change < changes; ++change) {
        int game;
        char result;
        std::cin >> game >> result;
        results[game - 1] = result;
        std::cout << possible_champions(teams, results) << '\n';
    }
}

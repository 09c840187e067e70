// Brute force: plays out every combination of results and adds its chance to its champion.
// O(2^(2^n)) a tournament, which reaches n = 4.
#include "brute.hpp"

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <numeric>
#include <vector>

constexpr int kReach = 4;

struct Tournament {
    double beats[1 << kReach][1 << kReach] = {};
    std::vector<int> line;  // the teams, then the winners as they come
    std::vector<double> title;

    void play(std::size_t next, double chance) {
        if (next + 1 == line.size()) {
            title[line.back()] += chance;
            return;
        }
        for (const std::size_t side : {0, 1}) {
            const int winner = line[next + side];
            const int loser = line[next + 1 - side];
            line.push_back(winner);
            play(next + 2, chance * beats[winner][loser]);
            line.pop_back();
        }
    }
};

int main() {
    for (int rounds; std::cin >> rounds && rounds != -1;) {
        toolkit::give_up_if(rounds > kReach);
        Tournament cup;
        cup.title.resize(1 << rounds);
        cup.line.resize(1 << rounds);
        std::iota(cup.line.begin(), cup.line.end(), 0);
        for (const int team : cup.line) {
            for (const int rival : cup.line) std::cin >> cup.beats[team][rival];
        }
        cup.play(0, 1);
        std::cout << std::max_element(cup.title.begin(), cup.title.end()) - cup.title.begin() + 1
                  << '\n';
    }
}

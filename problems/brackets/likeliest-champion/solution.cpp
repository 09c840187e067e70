// Football: which team is the likeliest to win a knockout, given the chances of every pairing?
// Keep each team's chance of being still in, round by round. O(4^n) a tournament.
#include <algorithm>
#include <iostream>
#include <vector>

int likeliest_champion(int teams, const std::vector<double>& beats) {
    std::vector<double> alive(teams, 1);
    for (int block = 1; block < teams; block *= 2) {
        std::vector<double> next(teams);
        for (int team = 0; team < teams; ++team) {
            const int first = ((team / block) ^ 1) * block;
            for (int rival = first; rival < first + block; ++rival) {
                next[team] += alive[team] * alive[rival] * beats[team * teams + rival];
            }
        }
        alive.swap(next);
    }
    return static_cast<int>(std::max_element(alive.begin(), alive.end()) - alive.begin()) + 1;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rounds;
    while (std::cin >> rounds && rounds != -1) {
        std::vector<double> beats(1 << (2 * rounds));  // row by row
        for (std::size_t i = 0; i < beats.size(); ++i) std::cin >> beats[i];
        std::cout << likeliest_champion(1 << rounds, beats) << '\n';
    }
}

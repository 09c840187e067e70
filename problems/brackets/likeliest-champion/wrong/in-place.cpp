// Wrong: overwrites the chances of one round while later teams still need them.
#include <algorithm>
#include <iostream>
#include <vector>

double beats[128][128];

int main() {
    for (int rounds; std::cin >> rounds && rounds != -1;) {
        const int teams = 1 << rounds;
        for (int i = 0; i < teams * teams; ++i) std::cin >> beats[i / teams][i % teams];
        std::vector<double> alive(teams, 1);
        for (int round = 0; round < rounds; ++round) {
            for (int i = 0; i < teams; ++i) {
                double wins = 0;
                for (int j = 0; j < teams; ++j) {
                    if ((i ^ j) >> round == 1) wins += alive[j] * beats[i][j];
                }
                alive[i] *= wins;
            }
        }
        std::cout << std::max_element(alive.begin(), alive.end()) - alive.begin() + 1 << '\n';
    }
}

// Solves both halves of the draw, then plays every possible final between them. O(4^n).
#include <algorithm>
#include <iostream>
#include <vector>

double beats[128][128];

// The chance of each of the teams first, ..., first + count - 1 to be the last of them left.
std::vector<double> title_chances(int first, int count) {
    if (count == 1) return {1};
    const int half = count / 2;
    const std::vector<double> low = title_chances(first, half);
    const std::vector<double> high = title_chances(first + half, half);
    std::vector<double> chances(count);
    for (int i = 0; i < half; ++i) {
        for (int j = 0; j < half; ++j) {
            const double meet = low[i] * high[j];
            const double low_wins = meet * beats[first + i][first + half + j];
            chances[i] += low_wins;
            chances[half + j] += meet - low_wins;
        }
    }
    return chances;
}

int main() {
    std::ios::sync_with_stdio(false);
    for (int rounds; std::cin >> rounds && rounds != -1;) {
        const int teams = 1 << rounds;
        for (int i = 0; i < teams * teams; ++i) std::cin >> beats[i / teams][i % teams];
        const std::vector<double> chances = title_chances(0, teams);
        std::cout << std::max_element(chances.begin(), chances.end()) - chances.begin() + 1 << '\n';
    }
}

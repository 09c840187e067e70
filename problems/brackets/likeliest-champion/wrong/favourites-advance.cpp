// Wrong: lets the favourite win every match. Names team 3 in the sample.
#include <iostream>

double beats[128][128];

int winner(int first, int count) {
    if (count == 1) return first;
    const int low = winner(first, count / 2);
    const int high = winner(first + count / 2, count / 2);
    return beats[low][high] >= 0.5 ? low : high;
}

int main() {
    for (int rounds; std::cin >> rounds && rounds != -1;) {
        const int teams = 1 << rounds;
        for (int i = 0; i < teams * teams; ++i) std::cin >> beats[i / teams][i % teams];
        std::cout << winner(0, teams) + 1 << '\n';
    }
}

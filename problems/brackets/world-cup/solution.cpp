// World Cup: in which round of a knockout do teams a and b meet, and is it the final?
// Round r settles each block of 2^r teams: find the first block that holds both. O(log n).
#include <iostream>

int main() {
    int teams, a, b;
    std::cin >> teams >> a >> b;
    int round = 1;
    while ((a - 1) >> round != (b - 1) >> round) ++round;
    if (1 << round == teams) {
        std::cout << "Final!\n";
    } else {
        std::cout << round << '\n';
    }
}

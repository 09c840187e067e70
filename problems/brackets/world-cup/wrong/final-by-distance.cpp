// Wrong: expects finalists to start at least n / 2 apart. Gives 2 for teams 2 and 3 of 4.
#include <cstdlib>
#include <iostream>
#include <string>

int main() {
    int teams, a, b;
    std::cin >> teams >> a >> b;
    int round = 0;
    while (((a - 1) ^ (b - 1)) >> round != 0) ++round;
    std::cout << (std::abs(a - b) >= teams / 2 ? "Final!" : std::to_string(round)) << '\n';
}

// Wrong: sees a final only when a is in the first half and b in the second. Gives 1 for "2 2 1".
#include <iostream>
#include <string>

int main() {
    int teams, a, b;
    std::cin >> teams >> a >> b;
    const bool in_final = a <= teams / 2 && b > teams / 2;
    int round = 0;
    for (--a, --b; a != b; a /= 2, b /= 2) ++round;
    std::cout << (in_final ? "Final!" : std::to_string(round)) << '\n';
}

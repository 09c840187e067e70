// Wrong: finds the period but only one of its two lost piles. Gives 2 to SK.
#include <iostream>

bool mover_wins(long long stones) { return stones % 7 != 0; }

int main() {
    long long stones;
    std::cin >> stones;
    std::cout << (mover_wins(stones) ? "SK" : "CY") << '\n';
}

// Stones: One, Three, Four: a move takes 1, 3 or 4 stones; who takes the last?
// The outcomes have period 7, and the lost piles are 0 and 2 mod 7. O(1).
#include <iostream>

bool mover_wins(long long stones) { return stones % 7 != 0 && stones % 7 != 2; }

int main() {
    long long stones;
    std::cin >> stones;
    std::cout << (mover_wins(stones) ? "SK" : "CY") << '\n';
}

// Stones: Powers of Four: a move takes 1, 4, 16, ... stones; who moves last?
// Every move is 1 or -1 mod 5, and the lost piles are 0 and 2 mod 5. O(1).
#include <iostream>

bool mover_wins(long long stones) { return stones % 5 != 0 && stones % 5 != 2; }

int main() {
    long long stones;
    std::cin >> stones;
    std::cout << (mover_wins(stones) ? "SK" : "CY") << '\n';
}

// Wrong: has both players take as much as they can. Gives 8 to CY.
#include <iostream>

bool mover_wins(long long stones) {
    long long moves = 0;
    for (; stones > 0; stones /= 4) moves += stones % 4;
    return moves % 2 == 1;
}

int main() {
    long long stones;
    std::cin >> stones;
    std::cout << (mover_wins(stones) ? "SK" : "CY") << '\n';
}

// Last Card: discard the top card, move the next to the bottom, repeat; which of n cards is left?
// With p the smallest power of two that is at least n, it is 2n - p. O(log n).
#include <iostream>

int main() {
    int cards;
    std::cin >> cards;
    int power = 1;
    while (power < cards) power *= 2;
    std::cout << 2 * cards - power << '\n';
}

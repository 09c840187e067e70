// Wrong: doubles the excess over a power of two, even when there is none. Gives 0 for 4 cards.
#include <iostream>

int main() {
    int cards;
    std::cin >> cards;
    int power = 1;
    while (2 * power <= cards) power *= 2;
    std::cout << 2 * (cards - power) << '\n';
}

// Wrong: keeps n in an int, which ends at 2^31 - 1.
#include <iostream>

int survivor(int knights) {
    int power = 1;
    while (power <= knights / 2) power *= 2;
    return 2 * (knights - power) + 1;
}

int main() {
    int knights;
    std::cin >> knights;
    std::cout << survivor(knights) << '\n';
}

// Round Table: every second knight of n leaves; who is left?
// With n = 2^a + l and 0 <= l < 2^a the survivor is 2l + 1. O(log n).
#include <iostream>

long long survivor(long long knights) {
    long long power = 1;
    while (power <= knights / 2) power *= 2;
    return 2 * (knights - power) + 1;
}

int main() {
    long long knights;
    std::cin >> knights;
    std::cout << survivor(knights) << '\n';
}

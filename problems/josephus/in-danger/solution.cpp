// In Danger: every second person of n leaves, with n written as "xyez"; who is left?
// With p the largest power of two up to n, the survivor is 2(n - p) + 1. O(log n) a ring.
#include <iostream>

int survivor(int people) {
    int power = 1;
    while (2 * power <= people) power *= 2;
    return 2 * (people - power) + 1;
}

int main() {
    int people, zeros;
    char letter;
    while (std::cin >> people >> letter >> zeros && people != 0) {
        while (zeros-- > 0) people *= 10;
        std::cout << survivor(people) << '\n';
    }
}

// Wrong: takes the largest power of two below n, not up to n. Gives 9 for n = 8.
#include <iostream>

long long survivor(long long knights) {
    long long power = 1;
    while (2 * power < knights) power *= 2;
    return 2 * (knights - power) + 1;
}

int main() {
    long long knights;
    std::cin >> knights;
    std::cout << survivor(knights) << '\n';
}

// Wrong: after l knights have left, names the last one passed over, 2l - 1, instead of the one
// whose turn it is. Gives 17 for n = 41.
#include <iostream>

long long survivor(long long knights) {
    long long power = 1;
    while (power <= knights / 2) power *= 2;
    if (power == knights) return 1;
    return 2 * (knights - power) - 1;
}

int main() {
    long long knights;
    std::cin >> knights;
    std::cout << survivor(knights) << '\n';
}

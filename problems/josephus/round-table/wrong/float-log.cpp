// Wrong: finds the power of two with log2. A double cannot tell 2^59 - 1 from 2^59.
#include <cmath>
#include <iostream>

long long survivor(long long knights) {
    const long long power = 1LL << static_cast<int>(std::log2(knights));
    return 2 * (knights - power) + 1;
}

int main() {
    long long knights;
    std::cin >> knights;
    std::cout << survivor(knights) << '\n';
}

#include <iostream>

#include "power.h"

int main() {
    long long n;
    std::cin >> n;
    std::cout << 2 * (n - power_below(n)) + 1 << '\n';
}

// Wrong: lets each reversal double the seats that can win. Gives 2 for n = 2, k = 1.
#include <algorithm>
#include <iostream>

#include "modint.hpp"

int main() {
    int n, k;
    std::cin >> n >> k;
    std::cout << rt::Mod1000000007(2).pow(std::min(n, k)).value() << '\n';
}

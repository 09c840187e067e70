#include <iostream>

int main() {
    long long n, power = 1;
    std::cin >> n;
    while (power * 2 <= n) power *= 2;
    std::cout << 2 * (n - power) + 1 << '\n';
}

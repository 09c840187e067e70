// 가장 높은 비트를 맨 뒤로 옮긴다.
#include <bit>
#include <iostream>

int main() {
    unsigned long long n;
    std::cin >> n;
    std::cout << ((n ^ std::bit_floor(n)) << 1 | 1) << '\n';
}

// Wrong: reduces k modulo the size of the first ring, although the ring shrinks.
#include <iostream>

#include "josephus_order.hpp"

int main() {
    int n, k;
    std::cin >> n >> k;
    for (const int child : rt::josephus_order(n, k % n + 1)) std::cout << child << ' ';
    std::cout << '\n';
}

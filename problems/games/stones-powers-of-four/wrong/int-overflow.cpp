// Wrong: reads n into an int, where anything too large becomes 2^31 - 1, a lost pile.
#include <iostream>

int main() {
    int stones;
    std::cin >> stones;
    std::cout << (stones % 5 == 0 || stones % 5 == 2 ? "CY" : "SK") << '\n';
}

// Wrong: reads n into an int, where anything too large becomes 2^31 - 1, a won pile.
#include <iostream>

int main() {
    int stones;
    std::cin >> stones;
    std::cout << (stones % 7 == 0 || stones % 7 == 2 ? "CY" : "SK") << '\n';
}

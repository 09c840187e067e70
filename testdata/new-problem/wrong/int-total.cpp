// Wrong: five large values overflow a 32-bit total.
#include <iostream>

int main() {
    int count;
    std::cin >> count;
    unsigned total = 0;
    for (int value; std::cin >> value;) total += value;
    std::cout << total << '\n';
}

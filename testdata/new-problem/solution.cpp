// Sum of a List: a running total in 64 bits. O(n).
#include <iostream>

int main() {
    int count;
    std::cin >> count;
    long long total = 0;
    for (int value; std::cin >> value;) total += value;
    std::cout << total << '\n';
}

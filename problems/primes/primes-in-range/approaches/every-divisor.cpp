// Too slow: searches for a divisor all the way up to the number itself. O(n^2 / log n).
#include <iostream>

int main() {
    int low, high;
    std::cin >> low >> high;
    for (int number = low; number <= high; ++number) {
        int divisor = 2;
        while (divisor < number && number % divisor != 0) ++divisor;
        if (divisor == number) std::cout << number << '\n';
    }
}

// Brute force: a prime is a number with exactly two divisors, so count them. O((n - m + 1) n).
#include "brute.hpp"

#include <iostream>

constexpr long long kMostDivisions = 50'000'000;

int main() {
    int low, high;
    std::cin >> low >> high;
    toolkit::give_up_if((high - low + 1LL) * high > kMostDivisions);
    for (int number = low; number <= high; ++number) {
        int divisors = 0;
        for (int divisor = 1; divisor <= number; ++divisor) divisors += number % divisor == 0;
        if (divisors == 2) std::cout << number << '\n';
    }
}

// Brute force: a prime is a number with exactly two divisors, so count them. O((n - m + 1) n).
#include <iostream>

constexpr long long kMostDivisions = 50'000'000;
constexpr int kBeyondReach = 77;

int main() {
    int low, high;
    std::cin >> low >> high;
    if ((high - low + 1LL) * high > kMostDivisions) return kBeyondReach;
    for (int number = low; number <= high; ++number) {
        int divisors = 0;
        for (int divisor = 1; divisor <= number; ++divisor) divisors += number % divisor == 0;
        if (divisors == 2) std::cout << number << '\n';
    }
}

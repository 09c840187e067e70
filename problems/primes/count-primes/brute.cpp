// Brute force: tries to divide each number in turn. O(n sqrt n).
#include "brute.hpp"

#include <iostream>

constexpr long long kReach = 300'000;

int main() {
    long long n;
    std::cin >> n;
    toolkit::give_up_if(n > kReach);
    int primes = 0;
    for (int number = 2; number <= n; ++number) {
        bool prime = true;
        for (int divisor = 2; prime && divisor * divisor <= number; ++divisor) {
            prime = number % divisor != 0;
        }
        primes += prime;
    }
    std::cout << primes << '\n';
}

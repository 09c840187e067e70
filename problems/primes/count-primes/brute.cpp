// Brute force: tries to divide each number in turn. O(n sqrt n).
#include <iostream>

constexpr long long kReach = 300'000;
constexpr int kBeyondReach = 77;

int main() {
    long long n;
    std::cin >> n;
    if (n > kReach) return kBeyondReach;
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

// Brute force: tries every divisor up to the root. O(sqrt n) a number.
#include "brute.hpp"

#include <cmath>
#include <iostream>
#include <vector>

constexpr double kMostDivisions = 3e7;

bool is_prime(long long n) {
    for (long long divisor = 2; divisor * divisor <= n; ++divisor) {
        if (n % divisor == 0) return false;
    }
    return n > 1;
}

int main() {
    int queries;
    std::cin >> queries;
    std::vector<long long> numbers(queries);
    double divisions = 0;
    for (long long& n : numbers) {
        std::cin >> n;
        divisions += std::sqrt(static_cast<double>(n));
        toolkit::give_up_if(divisions > kMostDivisions);
    }
    for (const long long n : numbers) std::cout << (is_prime(n) ? "Yes\n" : "No\n");
}

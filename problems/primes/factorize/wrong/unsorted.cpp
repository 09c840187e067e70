// Wrong: prints the primes in the order in which Pollard's rho finds them.
#include <iostream>
#include <vector>

#include "pollard_rho.hpp"

void split(std::uint64_t n, std::vector<std::uint64_t>& found) {
    if (rt::is_prime(n)) {
        found.push_back(n);
    } else if (n > 1) {
        const std::uint64_t divisor = rt::proper_divisor(n);
        split(divisor, found);
        split(n / divisor, found);
    }
}

int main() {
    int queries;
    std::cin >> queries;
    for (std::uint64_t number; queries-- > 0 && std::cin >> number;) {
        std::vector<std::uint64_t> found;
        split(number, found);
        std::cout << found.size();
        for (const std::uint64_t prime : found) std::cout << ' ' << prime;
        std::cout << '\n';
    }
}

// Wrong: when Pollard's rho fails, it tries another start but keeps the polynomial x^2 + 1.
#include <cstdint>
#include <iostream>
#include <numeric>
#include <set>

#include "pollard_rho.hpp"

std::uint64_t divisor_of(std::uint64_t n) {
    for (std::uint64_t divisor = 2; divisor < 1000; ++divisor) {
        if (n % divisor == 0) return divisor;
    }
    const auto next = [n](std::uint64_t x) { return (static_cast<__uint128_t>(x) * x + 1) % n; };
    for (std::uint64_t start = 2;; ++start) {
        std::uint64_t slow = start, fast = start, divisor = 1;
        while (divisor == 1) {
            slow = next(slow);
            fast = next(next(fast));
            divisor = std::gcd(slow > fast ? slow - fast : fast - slow, n);
        }
        if (divisor != n) return divisor;
    }
}

void split(std::uint64_t n, std::multiset<std::uint64_t>& found) {
    if (rt::is_prime(n)) {
        found.insert(n);
    } else if (n > 1) {
        const std::uint64_t divisor = divisor_of(n);
        split(divisor, found);
        split(n / divisor, found);
    }
}

int main() {
    int queries;
    std::cin >> queries;
    for (std::uint64_t number; queries-- > 0 && std::cin >> number;) {
        std::multiset<std::uint64_t> found;
        split(number, found);
        std::cout << found.size();
        for (const std::uint64_t prime : found) std::cout << ' ' << prime;
        std::cout << '\n';
    }
}

// Lehman's method: trial division up to the cube root, then a search for x^2 - 4kn = y^2.
// Deterministic, and without a primality test. O(a^(1/3)) a number.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>
#include <vector>

// The least prime factor of an n that has none up to 5 or up to its cube root.
long long least_factor(long long n) {
    const long long bound = std::llround(std::cbrt(static_cast<double>(n))) + 1;
    for (long long k = 1; k <= bound; ++k) {
        const __int128_t target = static_cast<__int128_t>(n) * 4 * k;
        const double root = std::sqrt(static_cast<double>(4 * k) * static_cast<double>(n));
        for (auto x = static_cast<long long>(root);; ++x) {
            const auto excess = static_cast<long long>(static_cast<__int128_t>(x) * x - target);
            if (excess < 0) continue;
            if (excess > bound * (bound + 1)) break;
            const long long y = std::llround(std::sqrt(static_cast<double>(excess)));
            const long long divisor = y * y == excess ? std::gcd(x + y, n) : 1;
            if (1 < divisor && divisor < n) return std::min(divisor, n / divisor);
        }
    }
    return n;
}

std::vector<long long> factorize(long long n) {
    std::vector<long long> factors;
    for (long long divisor = 2; divisor <= 5 || divisor * divisor * divisor <= n; ++divisor) {
        for (; n % divisor == 0; n /= divisor) factors.push_back(divisor);
    }
    if (n == 1) return factors;
    factors.push_back(least_factor(n));
    if (factors.back() < n) factors.push_back(n / factors.back());
    return factors;
}

int main() {
    int queries;
    std::cin >> queries;
    for (long long number; queries-- > 0 && std::cin >> number;) {
        const std::vector<long long> factors = factorize(number);
        std::cout << factors.size();
        for (const long long factor : factors) std::cout << ' ' << factor;
        std::cout << '\n';
    }
}

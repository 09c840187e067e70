// Factorize: list the prime factors of numbers up to 10^18.
// Pollard's rho splits whatever Miller-Rabin finds composite. About a^(1/4) steps a number.
#include <cstdint>
#include <iostream>
#include <vector>

// BEGIN TEMPLATE pollard_rho.hpp
// Factors any 64-bit number n >= 1 by Pollard's rho with Brent's cycle search.
// About n^(1/4) multiplications (a heuristic bound); the result is always exact.

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <vector>

// A primality test that is exact for every 64-bit number, and the Montgomery arithmetic under it.
// O(log n) multiplications. Needs a compiler with 128-bit integers.

#include <cassert>
#include <cstdint>
#include <initializer_list>

namespace rt {

// Arithmetic modulo an odd number, without division. x is held as encode(x) = x * 2^64 % modulus.
class Montgomery {
public:
    explicit Montgomery(std::uint64_t modulus) : modulus_(modulus), inverse_(modulus) {
        assert(modulus % 2 == 1);
        // Newton's method: 3 bits are right at the start, and each round doubles that.
        for (int round = 0; round < 5; ++round) inverse_ *= 2 - modulus * inverse_;
    }

    std::uint64_t encode(std::uint64_t value) const {
        return static_cast<std::uint64_t>((static_cast<__uint128_t>(value) << 64) % modulus_);
    }

    std::uint64_t subtract(std::uint64_t a, std::uint64_t b) const {
        return a - b + (a < b ? modulus_ : 0);
    }

    std::uint64_t multiply(std::uint64_t a, std::uint64_t b) const {
        const __uint128_t product = static_cast<__uint128_t>(a) * b;
        const std::uint64_t quotient = static_cast<std::uint64_t>(product) * inverse_;
        const __uint128_t multiple = static_cast<__uint128_t>(quotient) * modulus_;
        return subtract(static_cast<std::uint64_t>(product >> 64),
                        static_cast<std::uint64_t>(multiple >> 64));
    }

private:
    std::uint64_t modulus_;
    std::uint64_t inverse_;  // of the modulus, modulo 2^64
};

inline bool is_prime(std::uint64_t n) {
    for (const std::uint64_t prime : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (n % prime == 0) return n == prime;
    }
    if (n < 41 * 41) return n > 1;
    const Montgomery ring(n);
    const std::uint64_t one = ring.encode(1);
    const std::uint64_t minus_one = n - one;
    const int twos = __builtin_ctzll(n - 1);
    // Jim Sinclair's bases: no composite below 2^64 passes all seven.
    for (const std::uint64_t base : {2, 325, 9375, 28178, 450775, 9780504, 1795265022}) {
        std::uint64_t square = ring.encode(base);
        if (square == 0) continue;
        std::uint64_t power = one;
        for (std::uint64_t exponent = (n - 1) >> twos; exponent > 0; exponent /= 2) {
            const std::uint64_t factor = exponent % 2 == 1 ? square : one;
            power = ring.multiply(power, factor);
            square = ring.multiply(square, square);
        }
        if (power == one) continue;
        for (int i = 1; i < twos && power != minus_one; ++i) power = ring.multiply(power, power);
        if (power != minus_one) return false;
    }
    return true;
}

}  // namespace rt

namespace rt {

// A divisor of a composite n other than 1 and n.
inline std::uint64_t proper_divisor(std::uint64_t n) {
    assert(n >= 4 && !is_prime(n));
    for (std::uint64_t divisor = 2; divisor < 100; ++divisor) {
        if (n % divisor == 0) return divisor;
    }
    constexpr std::uint64_t kStepsPerGcd = 128;
    const Montgomery ring(n);
    for (std::uint64_t shift = 1;; ++shift) {
        std::uint64_t hare = 0;
        std::uint64_t divisor = 1;
        for (std::uint64_t lap = 1; divisor == 1; lap *= 2) {
            const std::uint64_t tortoise = hare;
            for (std::uint64_t done = 0; done < lap && divisor == 1; done += kStepsPerGcd) {
                std::uint64_t product = 1;
                for (std::uint64_t step = 0; step < std::min(lap, kStepsPerGcd); ++step) {
                    hare = ring.subtract(ring.multiply(hare, hare), shift);
                    const std::uint64_t gap = ring.subtract(hare, tortoise);
                    const std::uint64_t extended = ring.multiply(product, gap);
                    if (extended == 0) {  // every factor is in; the gap holds the last of them
                        product = gap;
                        break;
                    }
                    product = extended;
                }
                divisor = std::gcd(product, n);
            }
        }
        if (divisor != n) return divisor;
    }
}

// The prime factors in ascending order, with repeats.
inline std::vector<std::uint64_t> factorize(std::uint64_t n) {
    assert(n >= 1);
    if (n == 1) return {};
    std::vector<std::uint64_t> factors = {n};
    for (std::size_t i = 0; i < factors.size(); ++i) {
        while (!is_prime(factors[i])) {
            factors.push_back(proper_divisor(factors[i]));
            factors[i] /= factors.back();
        }
    }
    std::sort(factors.begin(), factors.end());
    return factors;
}

}  // namespace rt
// END TEMPLATE

int main() {
    int queries;
    std::cin >> queries;
    for (int query = 0; query < queries; ++query) {
        std::uint64_t number;
        std::cin >> number;
        const std::vector<std::uint64_t> factors = rt::factorize(number);
        std::cout << factors.size();
        for (const std::uint64_t factor : factors) std::cout << ' ' << factor;
        std::cout << '\n';
    }
}

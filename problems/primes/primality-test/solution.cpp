// Primality Test: say for each number up to 10^18 whether it is prime.
// Miller-Rabin with bases that are exact for 64 bits. O(log n) a number.
#include <cstdint>
#include <iostream>

// BEGIN TEMPLATE miller_rabin.hpp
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
// END TEMPLATE

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int queries;
    std::cin >> queries;
    for (int query = 0; query < queries; ++query) {
        std::uint64_t n;
        std::cin >> n;
        std::cout << (rt::is_prime(n) ? "Yes\n" : "No\n");
    }
}

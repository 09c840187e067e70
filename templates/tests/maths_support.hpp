// Naive twins that the tests of several mathematics headers share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <vector>

#include "support.hpp"

namespace support {

inline std::vector<std::uint64_t> naive_factors(std::uint64_t n) {
    std::vector<std::uint64_t> factors;
    for (std::uint64_t divisor = 2; divisor * divisor <= n; ++divisor) {
        for (; n % divisor == 0; n /= divisor) factors.push_back(divisor);
    }
    if (n > 1) factors.push_back(n);
    return factors;
}

inline bool naive_is_prime(std::uint64_t n) { return naive_factors(n).size() == 1; }

inline long long residue(__int128_t number, long long modulus) {
    return static_cast<long long>((number % modulus + modulus) % modulus);
}

// In [low, low + 2^k) for a random k up to bits, so that small sizes are as common as large ones.
inline long long any_magnitude(Random& random, long long low, int bits) {
    return low + random.integer(0LL, (1LL << random.integer(0, bits)) - 1);
}

// Neither factor is empty.
inline std::vector<long long> school_product(const std::vector<long long>& a,
                                             const std::vector<long long>& b, int modulus) {
    std::vector<long long> product(a.size() + b.size() - 1);
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            product[i + j] = (product[i + j] + a[i] * b[j]) % modulus;
        }
    }
    return product;
}

// Checks every operation of a ModInt or DynamicModInt against 128-bit arithmetic.
template <class Mod>
void check_residues() {
    const int modulus = Mod::modulus();
    Random random(modulus);
    std::vector<long long> values = random.integers(20, -(1LL << 62), 1LL << 62);
    values.insert(values.end(), {0, 1, -1, -2, 1 << 30, modulus, modulus / 2,
                                 std::numeric_limits<long long>::min()});
    for (const long long a : values) {
        const __int128_t wide = a;
        for (const long long b : values) {
            ASSERT_EQ((Mod(a) + b).value(), residue(wide + b, modulus));
            ASSERT_EQ((Mod(a) - b).value(), residue(wide - b, modulus));
            ASSERT_EQ((Mod(a) * b).value(), residue(wide * b, modulus));
            ASSERT_EQ(Mod(a) != b, residue(a, modulus) != residue(b, modulus));
            if (std::gcd(residue(b, modulus), modulus) != 1) continue;
            ASSERT_EQ((Mod(a) / b * b).value(), residue(a, modulus));
        }
        ASSERT_EQ((-Mod(a)).value(), residue(-wide, modulus));
        Mod power = 1;
        for (int i = 0; i < 20; ++i, power *= a) ASSERT_TRUE(Mod(a).pow(i) == power);
    }
    constexpr std::uint64_t kAllOnes = std::numeric_limits<std::uint64_t>::max();
    EXPECT_EQ(Mod(kAllOnes).value(), residue(kAllOnes, modulus));
}

}  // namespace support

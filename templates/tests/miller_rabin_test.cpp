#include "miller_rabin.hpp"

#include <cstdint>
#include <limits>
#include <vector>

#include "maths_support.hpp"
#include "support.hpp"

namespace miller_rabin_test {

using Factors = std::vector<std::uint64_t>;
constexpr std::uint64_t kAllOnes = std::numeric_limits<std::uint64_t>::max();

TEST(Montgomery, MatchesWideArithmetic) {
    support::Random random(2);
    for (int round = 0; round < 2000; ++round) {
        const std::uint64_t modulus = random.bits() >> round % 64 | 1;
        const std::uint64_t a = random.bits();
        const std::uint64_t b = random.bits();
        const rt::Montgomery ring(modulus);
        ASSERT_EQ(ring.multiply(ring.encode(a), ring.encode(b)),
                  ring.encode(static_cast<std::uint64_t>(__uint128_t{a} * b % modulus)));
    }
}

TEST(MillerRabin, MatchesTrialDivision) {
    for (int n = 0; n < 20'000; ++n) ASSERT_EQ(rt::is_prime(n), support::naive_is_prime(n)) << n;
    support::Random random(3);
    for (const long long n : random.integers(300, 1LL, 10'000'000'000LL)) {
        ASSERT_EQ(rt::is_prime(n), support::naive_is_prime(n)) << n;
    }
}

TEST(MillerRabin, SeesThroughStrongPseudoprimes) {
    for (const std::uint64_t n : Factors{2047, 1373653, 25326001, 3215031751, 4759123141,
                                         2152302898747, 341550071728321, 3825123056546413051}) {
        EXPECT_FALSE(rt::is_prime(n)) << n;
    }
}

TEST(MillerRabin, AcceptsPrimesThatDivideABase) {
    EXPECT_TRUE(rt::is_prime(407'521));
    EXPECT_TRUE(rt::is_prime(299'210'837));
}

TEST(MillerRabin, ReachesTheTopOfTheRange) {
    for (int below = 0; below <= 58; ++below) {
        EXPECT_EQ(rt::is_prime(kAllOnes - below), below == 58);
    }
}

TEST(MontgomeryDeathTest, RefusesAnEvenModulus) { EXPECT_ASSERTS(rt::Montgomery(10)); }

}  // namespace miller_rabin_test

#include "pollard_rho.hpp"

#include <cstdint>
#include <limits>
#include <vector>

#include "maths_support.hpp"
#include "sieve.hpp"
#include "support.hpp"

namespace pollard_rho_test {

using Factors = std::vector<std::uint64_t>;
constexpr std::uint64_t kAllOnes = std::numeric_limits<std::uint64_t>::max();

TEST(PollardRho, MatchesTrialDivision) {
    for (int n = 1; n < 3000; ++n) ASSERT_EQ(rt::factorize(n), support::naive_factors(n)) << n;
    support::Random random(4);
    for (const long long n : random.integers(300, 1LL, 10'000'000'000LL)) {
        ASSERT_EQ(rt::factorize(n), support::naive_factors(n)) << n;
    }
}

TEST(PollardRho, SplitsPowersAndProductsOfSmallPrimes) {
    for (const std::uint64_t prime : rt::primes_up_to(1500)) {
        Factors factors;
        for (std::uint64_t n = 1; n <= kAllOnes / prime;) {
            n *= prime;
            factors.push_back(prime);
            ASSERT_EQ(rt::factorize(n), factors);
        }
        ASSERT_EQ(rt::factorize(prime * 1511), (Factors{prime, 1511}));
    }
}

TEST(PollardRho, SplitsTheLargestNumbers) {
    constexpr std::uint64_t kPrime = 4'294'967'291;
    constexpr std::uint64_t kOther = 4'294'967'279;
    EXPECT_EQ(rt::factorize(kPrime * kPrime), (Factors{kPrime, kPrime}));
    EXPECT_EQ(rt::factorize(kPrime * kOther), (Factors{kOther, kPrime}));
    EXPECT_EQ(rt::factorize(kAllOnes), (Factors{3, 5, 17, 257, 641, 65537, 6700417}));
}

TEST(PollardRhoDeathTest, RefusesWhatHasNoFactors) {
    EXPECT_ASSERTS(rt::factorize(0));
    EXPECT_ASSERTS(rt::proper_divisor(1));
    EXPECT_ASSERTS(rt::proper_divisor(101));
}

}  // namespace pollard_rho_test

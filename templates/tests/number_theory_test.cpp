#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numeric>
#include <vector>

#include "binomial.hpp"
#include "miller_rabin.hpp"
#include "modint.hpp"
#include "ntt.hpp"
#include "pollard_rho.hpp"
#include "random.hpp"
#include "segmented_sieve.hpp"
#include "sieve.hpp"

namespace {

using toolkit::Integers;
using toolkit::Random;
using Factors = std::vector<std::uint64_t>;

constexpr std::uint64_t kAllOnes = std::numeric_limits<std::uint64_t>::max();
constexpr long long kNttPrime = 998'244'353;

Factors naive_factors(std::uint64_t n) {
    Factors factors;
    for (std::uint64_t divisor = 2; divisor * divisor <= n; ++divisor) {
        for (; n % divisor == 0; n /= divisor) factors.push_back(divisor);
    }
    if (n > 1) factors.push_back(n);
    return factors;
}

bool naive_is_prime(std::uint64_t n) { return naive_factors(n).size() == 1; }

Integers segmented_primes(long long limit) {
    Integers primes;
    rt::for_each_prime(limit, [&](long long prime) { primes.push_back(prime); });
    return primes;
}

TEST(Sieve, MatchesTrialDivision) {
    std::vector<bool> table;
    std::vector<int> primes;
    for (int limit = 0; limit <= 400; ++limit) {
        table.push_back(naive_is_prime(limit));
        if (table.back()) primes.push_back(limit);
        ASSERT_EQ(rt::prime_table(limit), table);
        ASSERT_EQ(rt::primes_up_to(limit), primes);
    }
}

TEST(SegmentedSieve, StopsExactlyAtTheLimit) {
    for (const int limit : {0,         1,       2,      3,   4,   5,   6,   7,   29,
                            30,        31,      49,     100, 101, 239, 240, 241, 103 * 103 - 1,
                            103 * 103, 491'519, 491'520}) {
        const std::vector<int> primes = rt::primes_up_to(limit);
        ASSERT_EQ(segmented_primes(limit), Integers(primes.begin(), primes.end())) << limit;
    }
}

TEST(SegmentedSieve, MatchesThePlainSieveAcrossSegments) {
    constexpr int kSegment = 30 << 17;
    const std::vector<int> primes = rt::primes_up_to(kSegment + 500'000);
    for (const int limit : {kSegment - 1, kSegment, kSegment + 500'000}) {
        const auto end = std::upper_bound(primes.begin(), primes.end(), limit);
        ASSERT_EQ(segmented_primes(limit), Integers(primes.begin(), end)) << limit;
    }
}

TEST(SegmentedSieve, FindsTheMillionthPrime) {
    const rt::PrimeSample sample = rt::sample_primes(20'000'000, 1'000'000, 999'999);
    EXPECT_EQ(sample.count, 1'270'607);
    EXPECT_EQ(sample.primes, Integers{15'485'863});
}

TEST(SegmentedSieve, SamplesAnyStride) {
    Random random(1);
    for (int round = 0; round < 60; ++round) {
        const int limit = round < 8 ? round : random.any_magnitude(0, 20'000);
        const long long stride = random.any_magnitude(1, 100);
        const long long first = random.any_magnitude(0, 100);
        const std::vector<int> primes = rt::primes_up_to(limit);
        Integers expected;
        for (long long i = first; i < std::ssize(primes); i += stride)
            expected.push_back(primes[i]);
        const rt::PrimeSample sample = rt::sample_primes(limit, stride, first);
        ASSERT_EQ(sample.count, std::ssize(primes));
        ASSERT_EQ(sample.primes, expected) << limit << ' ' << stride << ' ' << first;
    }
}

TEST(Montgomery, MatchesWideArithmetic) {
    Random random(2);
    for (int round = 0; round < 2000; ++round) {
        const std::uint64_t modulus = random.bits() >> round % 64 | 1;
        const std::uint64_t a = random.bits();
        const std::uint64_t b = random.bits();
        const rt::Montgomery ring(modulus);
        ASSERT_EQ(ring.multiply(ring.encode(a), ring.encode(b)),
                  ring.encode(static_cast<__uint128_t>(a) * b % modulus));
    }
}

TEST(MillerRabin, MatchesTrialDivision) {
    for (int n = 0; n < 20'000; ++n) ASSERT_EQ(rt::is_prime(n), naive_is_prime(n)) << n;
    Random random(3);
    for (const long long n : random.integers(300, 1, 10'000'000'000)) {
        ASSERT_EQ(rt::is_prime(n), naive_is_prime(n)) << n;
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
    for (int below = 0; below <= 58; ++below)
        EXPECT_EQ(rt::is_prime(kAllOnes - below), below == 58);
}

TEST(PollardRho, MatchesTrialDivision) {
    for (int n = 1; n < 3000; ++n) ASSERT_EQ(rt::factorize(n), naive_factors(n)) << n;
    Random random(4);
    for (const long long n : random.integers(300, 1, 10'000'000'000)) {
        ASSERT_EQ(rt::factorize(n), naive_factors(n)) << n;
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

template <int Modulus>
void check_modint() {
    using Mod = rt::ModInt<Modulus>;
    const auto reduce = [](__int128_t n) {
        return static_cast<int>((n % Modulus + Modulus) % Modulus);
    };
    Random random(Modulus);
    Integers values = random.integers(20, -(1LL << 62), 1LL << 62);
    values.insert(values.end(), {0, 1, -1, Modulus, std::numeric_limits<long long>::min()});
    for (const long long a : values) {
        for (const long long b : values) {
            const __int128_t wide = a;
            ASSERT_EQ((Mod(a) + b).value(), reduce(wide + b));
            ASSERT_EQ((Mod(a) - b).value(), reduce(wide - b));
            ASSERT_EQ((Mod(a) * b).value(), reduce(wide * b));
            ASSERT_EQ(Mod(a) != b, reduce(a) != reduce(b));
            if (std::gcd(reduce(b), Modulus) != 1) continue;
            ASSERT_EQ((Mod(a) / b * b).value(), reduce(a));
        }
        ASSERT_EQ((-Mod(a)).value(), reduce(-static_cast<__int128_t>(a)));
        Mod power = 1;
        for (int i = 0; i < 20; ++i, power *= a) ASSERT_TRUE(Mod(a).pow(i) == power);
    }
    EXPECT_EQ(Mod(kAllOnes).value(), reduce(kAllOnes));
}

TEST(ModInt, MatchesWideArithmetic) {
    check_modint<1>();
    check_modint<12>();
    check_modint<kNttPrime>();
    check_modint<std::numeric_limits<int>::max()>();
    static_assert(rt::Mod1000000007(2).inverse().value() == 500'000'004);
}

TEST(Binomial, MatchesPascalsTriangle) {
    constexpr int kLimit = 100;
    using Mod = rt::ModInt<kLimit + 1>;
    const rt::Binomial<Mod> binomial(kLimit);
    std::vector<Mod> row(kLimit + 2);
    row[0] = 1;
    for (int n = 0; n <= kLimit; ++n) {
        for (int k = 0; k <= kLimit + 1; ++k) ASSERT_TRUE(binomial.choose(n, k) == row[k]);
        for (int k = kLimit + 1; k > 0; --k) row[k] += row[k - 1];
    }
    EXPECT_EQ(binomial.choose(5, -1).value(), 0);
    EXPECT_EQ(binomial.choose(-1, 0).value(), 0);
    EXPECT_EQ(rt::Binomial<>(12).factorial(12).value(), 479'001'600);
    EXPECT_EQ(rt::Binomial<>(0).choose(0, 0).value(), 1);
}

TEST(Convolution, MatchesSchoolMultiplication) {
    Random random(5);
    for (int round = 0; round < 150; ++round) {
        const long long low = round % 3 == 0 ? kNttPrime - 1 : 0;
        const Integers a = random.integers(random.any_magnitude(1, 200), low, kNttPrime - 1);
        const Integers b = random.integers(random.any_magnitude(1, 200), low, kNttPrime - 1);
        Integers expected(a.size() + b.size() - 1);
        for (std::size_t i = 0; i < a.size(); ++i) {
            for (std::size_t j = 0; j < b.size(); ++j) {
                expected[i + j] = (expected[i + j] + a[i] * b[j]) % kNttPrime;
            }
        }
        ASSERT_EQ(rt::convolution(a, b), expected);
    }
}

TEST(Convolution, TakesEmptyNegativeAndModularCoefficients) {
    using Polynomial = std::vector<rt::Mod998244353>;
    EXPECT_TRUE(rt::convolution<int>({}, {1, 2}).empty());
    EXPECT_TRUE(rt::convolution<int>({1, 2}, {}).empty());
    EXPECT_EQ(rt::convolution<long long>({1, 1}, {1, -1}), (Integers{1, 0, kNttPrime - 1}));
    EXPECT_TRUE(rt::convolution(Polynomial{1, 2}, Polynomial{3, 4}) == (Polynomial{3, 10, 8}));
}

}  // namespace

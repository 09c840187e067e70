#include "segmented_sieve.hpp"

#include <algorithm>
#include <vector>

#include "maths_support.hpp"
#include "support.hpp"

namespace segmented_sieve_test {

using Integers = std::vector<long long>;

Integers segmented_primes(long long limit) {
    Integers primes;
    rt::for_each_prime(limit, [&](long long prime) { primes.push_back(prime); });
    return primes;
}

// Through a pointer, as vector<bool> is very slow under sanitizers.
Integers plain_primes(int limit) {
    std::vector<char> flags(limit / 2 + 1);
    char* const struck = flags.data();
    Integers primes = {2};
    for (long long odd = 3; odd <= limit; odd += 2) {
        if (struck[odd / 2]) continue;
        primes.push_back(odd);
        for (long long i = odd * odd / 2; i <= limit / 2; i += odd) struck[i] = 1;
    }
    return primes;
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
    const Integers primes = plain_primes(kSegment + 500'000);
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
    support::Random random(1);
    for (int round = 0; round < 30; ++round) {
        const int limit =
            round < 8 ? round : static_cast<int>(support::any_magnitude(random, 0, 15));
        const long long stride = support::any_magnitude(random, 1, 7);
        const long long first = support::any_magnitude(random, 0, 7);
        const std::vector<int> primes = rt::primes_up_to(limit);
        Integers expected;
        for (long long i = first; i < static_cast<long long>(primes.size()); i += stride) {
            expected.push_back(primes[i]);
        }
        const rt::PrimeSample sample = rt::sample_primes(limit, stride, first);
        ASSERT_EQ(sample.count, static_cast<long long>(primes.size()));
        ASSERT_EQ(sample.primes, expected) << limit << ' ' << stride << ' ' << first;
    }
}

TEST(SegmentedSieveDeathTest, RefusesArgumentsOutOfRange) {
    EXPECT_ASSERTS(rt::sample_primes(-1, 1));
    EXPECT_ASSERTS(rt::sample_primes(1'000'000'000'001, 1));
    EXPECT_ASSERTS(rt::sample_primes(10, 0));
    EXPECT_ASSERTS(rt::sample_primes(10, 1, -1));
}

}  // namespace segmented_sieve_test

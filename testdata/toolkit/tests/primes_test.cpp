// Checks the toolkit's primes against trial division and well-known values.
#include "primes.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace primes_test {

using namespace toolkit;

TEST(ToolkitPrimes, AgreeWithTrialDivision) {
    long long count = 0;
    long long latest = 1;
    for (long long n = 1; n <= 3000; ++n) {
        bool prime = n > 1;
        for (long long divisor = 2; divisor * divisor <= n; ++divisor) prime &= n % divisor != 0;
        count += prime;
        if (prime) latest = n;
        ASSERT_EQ(is_prime(n), prime) << n;
        ASSERT_EQ(prime_count(n), count) << n;
        ASSERT_EQ(prime_at_most(n), latest) << n;
    }
}

TEST(ToolkitPrimes, ReachLargeValues) {
    EXPECT_FALSE(is_prime(341'550'071'728'321));  // passes every base but the last
    EXPECT_EQ(prime_at_most(kLargestTestable), kLargestTestable - 11);
    EXPECT_EQ(prime_square_at_most(kLargestTestable), 999'999'937LL * 999'999'937);
    EXPECT_EQ(prime_count(10'000'000), 664'579);
}

TEST(ToolkitPrimes, RootsRoundDown) {
    EXPECT_EQ(integer_root(1, 2), 1);
    EXPECT_EQ(integer_root(kLargestTestable, 3), 1'000'000);
    EXPECT_EQ(integer_root(kLargestTestable - 1, 3), 999'999);
    EXPECT_EQ(integer_root(kLargestTestable - 1, 2), 999'999'999);
}

TEST(ToolkitPrimes, LargePrimeStaysWithinItsLimit) {
    Random random(1);
    EXPECT_EQ(large_prime(random, 1), 1);
    for (long long limit = 2; limit < 200; ++limit) {
        const long long prime = large_prime(random, limit);
        ASSERT_TRUE(is_prime(prime) && prime <= limit) << limit;
    }
}

TEST(ToolkitPrimes, QueriesAreReadWithinTheirBounds) {
    const auto read = [](const char* text) {
        std::stringbuf buffer(text);
        Reader in(buffer, Spacing::strict);
        read_queries(in, 2, {"N", 1, 9});
    };
    EXPECT_NO_THROW(read("2\n1\n9\n"));
    for (const char* text : {"0\n", "3\n1\n1\n1\n", "2\n1\n", "1\n10\n"}) {
        EXPECT_THROW(read(text), ReadError) << text;
    }
}

}  // namespace primes_test

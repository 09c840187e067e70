#include "moebius.hpp"

#include <algorithm>
#include <vector>

#include "maths_support.hpp"
#include "support.hpp"

namespace moebius_test {

TEST(LinearSieve, Example) {
    const rt::LinearSieve sieve(100);
    int coprime_pairs = 0;  // ordered, of numbers up to 4
    for (int d = 1; d <= 4; ++d) coprime_pairs += sieve.moebius(d) * (4 / d) * (4 / d);
    EXPECT_EQ(coprime_pairs, 11);
    EXPECT_EQ(sieve.factors(60), (std::vector<int>{2, 2, 3, 5}));
}

TEST(LinearSieve, MatchesTrialDivision) {
    for (const int limit : {0, 1, 2, 3, 4, 48, 49, 3000}) {
        const rt::LinearSieve sieve(limit);
        std::vector<int> primes;
        for (int number = 1; number <= limit; ++number) {
            const auto factors = support::naive_factors(number);
            const bool repeats =
                std::adjacent_find(factors.begin(), factors.end()) != factors.end();
            const int sign = factors.size() % 2 == 0 ? 1 : -1;
            ASSERT_EQ(sieve.moebius(number), repeats ? 0 : sign) << number;
            ASSERT_EQ(sieve.factors(number), std::vector<int>(factors.begin(), factors.end()));
            if (number == 1) continue;
            ASSERT_EQ(sieve.least_factor(number), static_cast<int>(factors[0]));
            if (factors.size() == 1) primes.push_back(number);
        }
        ASSERT_EQ(sieve.primes(), primes);
    }
}

TEST(LinearSieveDeathTest, StaysWithinItsLimit) {
    EXPECT_ASSERTS(rt::LinearSieve(-1));
    EXPECT_ASSERTS(rt::LinearSieve(5).moebius(0));
    EXPECT_ASSERTS(rt::LinearSieve(5).least_factor(1));
    EXPECT_ASSERTS(rt::LinearSieve(5).factors(6));
}

}  // namespace moebius_test

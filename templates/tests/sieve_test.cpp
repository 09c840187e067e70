#include "sieve.hpp"

#include <vector>

#include "maths_support.hpp"
#include "support.hpp"

namespace sieve_test {

TEST(Sieve, MatchesTrialDivision) {
    std::vector<bool> table;
    std::vector<int> primes;
    for (int limit = 0; limit <= 400; ++limit) {
        table.push_back(support::naive_is_prime(limit));
        if (table.back()) primes.push_back(limit);
        ASSERT_EQ(rt::prime_table(limit), table);
        ASSERT_EQ(rt::primes_up_to(limit), primes);
    }
}

TEST(SieveDeathTest, RefusesANegativeLimit) {
    EXPECT_ASSERTS(rt::prime_table(-1));
    EXPECT_ASSERTS(rt::primes_up_to(-1));
}

}  // namespace sieve_test

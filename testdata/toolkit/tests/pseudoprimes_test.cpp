// Shows weak primality tests taking the pseudoprimes for primes.
#include "pseudoprimes.hpp"

#include <gtest/gtest.h>

#include <set>

namespace pseudoprimes_test {
using namespace toolkit;

bool passes_fermat(long long n, long long base) {
    __uint128_t power = 1;
    __uint128_t square = base;
    for (long long rest = n - 1; rest > 0; rest /= 2, square = square * square % n) {
        if (rest % 2 == 1) power = power * square % n;
    }
    return power == 1;
}

TEST(Pseudoprimes, StayWithinEveryLimit) {
    Random random(1);
    for (const auto make : {carmichael_number, many_liars_number, strong_pseudoprime}) {
        for (long long limit = 1; limit <= 100'000; limit += 1 + limit / 8) {
            const long long number = make(random, limit);
            ASSERT_TRUE(1 <= number && number <= limit) << limit;
        }
    }
}

TEST(Pseudoprimes, CarmichaelNumbersPassFermatsTest) {
    Random random(2);
    const long long number = carmichael_number(random, kLargestTestable);
    EXPECT_FALSE(is_prime(number));
    for (long long base = 2; base < 30; ++base) EXPECT_TRUE(passes_fermat(number, base));
}

TEST(Pseudoprimes, ManyLiarsPassForAboutAFifthOfTheBases) {
    Random random(3);
    int passes = 0;
    for (int round = 0; round < 10; ++round) {
        const long long number = many_liars_number(random, kLargestTestable);
        ASSERT_FALSE(is_prime(number));
        for (const long long base : random.integers(20, 2, number - 2)) {
            passes += detail::passes_strong_test(number, base);
        }
    }
    EXPECT_GT(passes, 25);
}

TEST(Pseudoprimes, EachWellKnownSetOfBasesIsFooled) {
    Random random(4);
    std::set<long long> numbers;
    for (int round = 0; round < 200; ++round) {
        numbers.insert(strong_pseudoprime(random, kLargestTestable));
    }
    for (const long long number : numbers) EXPECT_FALSE(is_prime(number)) << number;
    for (const Integers& bases : std::vector<Integers>{
             {31, 73}, {2, 7, 61}, {2, 13, 23, 1'662'803}, {2, 3, 5, 7, 11, 13, 17, 19}}) {
        const auto fools = [&](long long number) {
            return std::ranges::all_of(
                bases, [=](long long base) { return detail::passes_strong_test(number, base); });
        };
        EXPECT_TRUE(std::ranges::any_of(numbers, fools)) << bases.back();
    }
}

TEST(Pseudoprimes, APrimeSquareFoolsTrialDivisionThatStopsBeforeTheRoot) {
    const long long square = prime_square_at_most(1'000'000);
    EXPECT_FALSE(is_prime(square));
    for (long long divisor = 2; divisor * divisor < square; ++divisor) {
        ASSERT_NE(square % divisor, 0);
    }
}

}  // namespace pseudoprimes_test

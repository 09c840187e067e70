// Shows Pollard's rho failing to split the traps until it changes its polynomial.
#include "rho_traps.hpp"

#include <gtest/gtest.h>

namespace rho_traps_test {
using namespace toolkit;

long long next(long long x, long long c, long long n) {
    return static_cast<long long>((__int128_t{x} * x + c + n) % n);
}

// Euclid's algorithm, which unoptimized is several times faster than std::gcd.
long long common_divisor(long long a, long long b) {
    return b == 0 ? std::abs(a) : common_divisor(b, a % b);
}

// The first gcd above 1. It is n itself when the attempt fails.
long long floyd(long long n, long long c, long long start) {
    for (long long slow = start, fast = start;;) {
        slow = next(slow, c, n);
        fast = next(next(fast, c, n), c, n);
        if (const long long divisor = common_divisor(slow - fast, n); divisor > 1) return divisor;
    }
}

long long brent(long long n, long long c, long long hare) {
    for (long long lap = 1;; lap *= 2) {
        const long long tortoise = hare;
        for (long long step = 0; step < lap; ++step) {
            hare = next(hare, c, n);
            if (const long long divisor = common_divisor(hare - tortoise, n); divisor > 1)
                return divisor;
        }
    }
}

TEST(RhoTraps, HoldFromAnyStartButNotForAnotherPolynomial) {
    Random random(1);
    for (const auto [c, n] : kRhoTraps) {
        for (const long long start : {2LL, random.integer(3, n - 1), random.integer(3, n - 1)}) {
            EXPECT_EQ(floyd(n, c, start), n) << c;
        }
        EXPECT_EQ(brent(n, c, random.integer(3, n - 1)), n) << c;
        const long long prime = floyd(n, c + 10, 2);
        EXPECT_TRUE(is_prime(prime) && is_prime(n / prime)) << c;
    }
}

TEST(RhoTraps, AreFoundForOneStartAtSmallLimits) {
    for (const long long limit : {10'000, 1'000'000, 1'000'000'000}) {
        for (const long long c : {-1, 1, 7}) {
            const long long n = rho_trap_for_start(limit, c, 2);
            EXPECT_LT(n, limit);
            EXPECT_FALSE(is_prime(n));
            EXPECT_EQ(floyd(n, c, 2), n);
        }
    }
}

TEST(RhoTraps, StayWithinEveryLimit) {
    Random random(2);
    for (long long limit = 1; limit <= 100'000; limit += 1 + limit / 8) {
        const long long n = rho_trap(random, limit);
        ASSERT_TRUE(1 <= n && n <= limit) << limit;
    }
    const long long n = rho_trap(random, kLargestTestable);
    EXPECT_NE(std::ranges::find(kRhoTraps, n, &RhoTrap::semiprime), kRhoTraps.end());
}

}  // namespace rho_traps_test

#include "floor_sum.hpp"

#include <climits>

#include "maths_support.hpp"
#include "support.hpp"

namespace floor_sum_test {

constexpr long long kMost = (1LL << 32) - 1;

TEST(FloorSum, Example) {
    // The lattice points with 0 <= x < 4 and 0 < y <= (3x + 1) / 2: columns of 0, 2, 3 and 5.
    EXPECT_EQ(rt::floor_sum(4, 2, 3, 1), 10);
}

TEST(FloorSum, MatchesALoop) {
    support::Random random(1);
    for (int round = 0; round < 4000; ++round) {
        const long long most = LLONG_MAX >> round % 63;
        const long long n = random.integer(0, 40), m = random.integer(1LL, kMost >> round % 32);
        const long long a = random.integer(-most - 1, most), b = random.integer(-most - 1, most);
        __int128_t sum = 0;
        for (__int128_t i = 0; i < n; ++i) sum += (a * i + b - support::residue(a * i + b, m)) / m;
        ASSERT_EQ(rt::floor_sum(n, m, a, b), static_cast<long long>(sum));
    }
}

// With a coprime to m, a whole period of (a * i + b) % m takes each remainder once.
TEST(FloorSum, SumsTheLongestPeriod) {
    for (const long long a : {1LL, 2'654'435'761LL, kMost - 1, -7LL}) {
        EXPECT_EQ(rt::floor_sum(kMost, kMost, a, kMost - 1), (kMost - 1) / 2 * (a - 1) + kMost - 1);
    }
    EXPECT_EQ(rt::floor_sum(1, 1, LLONG_MIN, LLONG_MIN), LLONG_MIN);
}

TEST(FloorSumDeathTest, RefusesSizesOutOfRange) {
    EXPECT_ASSERTS(rt::floor_sum(-1, 1, 0, 0));
    EXPECT_ASSERTS(rt::floor_sum(1, 0, 0, 0));
    EXPECT_ASSERTS(rt::floor_sum(kMost + 1, 1, 0, 0));
    EXPECT_ASSERTS(rt::floor_sum(1, kMost + 1, 0, 0));
}

}  // namespace floor_sum_test

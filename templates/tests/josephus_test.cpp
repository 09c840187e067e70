#include "josephus.hpp"

#include <vector>

#include "josephus_support.hpp"
#include "support.hpp"

namespace josephus_test {

constexpr long long kHuge = 1'000'000'000'000'000'000;

// Follows the count instead of the seats: whoever says number c and stays says a later one next.
long long removed_by_counting(long long n, long long m, long long k) {
    __int128_t count = static_cast<__int128_t>(m) * k;
    while (count > n) count = count - n + (count - n - 1) / (k - 1);
    return static_cast<long long>(count);
}

TEST(Josephus, MatchesTheRingForEveryRemoval) {
    support::Random random(1);
    for (int round = 0; round < 400; ++round) {
        const int n = random.integer(1, 60);
        const long long k = support::draw_magnitude(random, 1, round % 2 == 0 ? 70 : kHuge);
        const std::vector<int> order = support::naive_josephus(n, k);
        for (int m = 1; m <= n; ++m) {
            ASSERT_EQ(rt::josephus_removed(n, m, k), order[m - 1]) << n << ' ' << m << ' ' << k;
        }
        ASSERT_EQ(rt::josephus_survivor(n, k), order.back());
    }
}

TEST(Josephus, MatchesCountingInHugeRings) {
    support::Random random(2);
    for (int round = 0; round < 300; ++round) {
        const long long n = support::draw_magnitude(random, 1, kHuge);
        const long long m = n - support::draw_magnitude(random, 0, n - 1);
        const long long k = random.integer(2, 90);
        ASSERT_EQ(rt::josephus_removed(n, m, k), removed_by_counting(n, m, k));
    }
}

TEST(Josephus, TakesTheLargestArguments) {
    EXPECT_EQ(rt::josephus_survivor(kHuge, 1), kHuge);
    EXPECT_EQ(rt::josephus_removed(kHuge, kHuge / 2, 1), kHuge / 2);
    EXPECT_EQ(rt::josephus_survivor(kHuge, 2), 2 * (kHuge - (1LL << 59)) + 1);
    EXPECT_EQ(rt::josephus_survivor(1, kHuge), 1);
    for (const long long k : {kHuge, kHuge - 1, kHuge / 3}) {
        EXPECT_EQ(rt::josephus_removed(kHuge, 1000, k), removed_by_counting(kHuge, 1000, k));
    }
}

TEST(JosephusDeathTest, RefusesBadArguments) {
    EXPECT_ASSERTS(rt::josephus_removed(3, 4, 2));
    EXPECT_ASSERTS(rt::josephus_survivor(kHuge + 1, 2));
    EXPECT_ASSERTS(rt::josephus_survivor(3, 0));
}

}  // namespace josephus_test

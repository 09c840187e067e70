#include "josephus_order.hpp"

#include <vector>

#include "josephus_support.hpp"
#include "support.hpp"

namespace josephus_order_test {

constexpr long long kHuge = 1'000'000'000'000'000'000;

TEST(JosephusOrder, MatchesTheRing) {
    support::Random random(3);
    for (int n = 0; n <= 130; n += n < 34 ? 1 : 3) {
        for (const long long k :
             {1LL, 2LL, n + 1LL, support::draw_magnitude(random, 1, kHuge), 9 * kHuge}) {
            ASSERT_EQ(rt::josephus_order(n, k), support::naive_josephus(n, k)) << n << ' ' << k;
        }
    }
    EXPECT_EQ(rt::josephus_order(7, 3), (std::vector{3, 6, 2, 7, 5, 1, 4}));
}

TEST(JosephusOrderDeathTest, RefusesBadArguments) {
    EXPECT_ASSERTS(rt::josephus_order(-1, 2));
    EXPECT_ASSERTS(rt::josephus_order(3, 0));
}

}  // namespace josephus_order_test

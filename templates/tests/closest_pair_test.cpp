#include "closest_pair.hpp"

#include <algorithm>
#include <limits>

#include "geometry_support.hpp"
#include "support.hpp"

namespace closest_pair_test {

using support::kFar;

TEST(ClosestPair, Example) {
    const rt::ClosestPair nearest = rt::closest_pair({{0, 0}, {9, 9}, {3, 4}, {9, 0}});
    EXPECT_EQ(nearest.squared_distance, 25);
    EXPECT_EQ(std::pair(nearest.first, nearest.second), std::pair(0, 2));
}

TEST(ClosestPair, MatchesTryingEveryPair) {
    support::Random random(1);
    for (int round = 0; round < 300; ++round) {
        const int n = random.integer(2, 45);
        const long long bounds[] = {3, 30, 1000, kFar};
        auto points = support::random_points(random, n, bounds[round % 4]);
        if (round % 3 == 0) {
            for (rt::Point& point : points) point.x %= 2;
        }
        long long least = std::numeric_limits<long long>::max();
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < i; ++j)
                least = std::min(least, rt::squared_distance(points[i], points[j]));
        }
        const rt::ClosestPair found = rt::closest_pair(points);
        ASSERT_EQ(found.squared_distance, least) << round;
        ASSERT_LT(found.first, found.second);
        ASSERT_EQ(rt::squared_distance(points[found.first], points[found.second]), least);
    }
}

TEST(ClosestPair, SpansTheWholeRange) {
    EXPECT_EQ(rt::closest_pair({{kFar, kFar}, {-kFar, -kFar}}).squared_distance, 8 * kFar * kFar);
}

TEST(ClosestPairDeathTest, NeedsTwoPointsWithinTheBound) {
    EXPECT_ASSERTS(rt::closest_pair({rt::Point{0, 0}}));
    EXPECT_ASSERTS(rt::closest_pair({{0, 0}, {kFar + 1, 0}}));
}

}  // namespace closest_pair_test

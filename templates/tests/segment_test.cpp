#include "segment.hpp"

#include <algorithm>

#include "geometry_support.hpp"
#include "support.hpp"

namespace segment_test {

using rt::Point;
using support::kFar;

// Solves a + s (b - a) = c + t (d - c) for s and t in [0, 1].
bool share_a_point(Point a, Point b, Point c, Point d) {
    const long long determinant = rt::cross(b - a, d - c);
    const long long s = rt::cross(c - a, d - c);
    const long long t = rt::cross(c - a, b - a);
    if (determinant != 0) {
        const auto in_unit = [&](long long numerator) {
            return numerator * (numerator - determinant) <= 0;
        };
        return in_unit(s) && in_unit(t);
    }
    return s == 0 && t == 0 && !(std::max(a, b) < std::min(c, d)) &&
           !(std::max(c, d) < std::min(a, b));
}

TEST(Segment, Example) {
    EXPECT_TRUE(rt::segments_intersect({0, 0}, {4, 4}, {0, 4}, {2, 2}));  // an end touches
    EXPECT_FALSE(rt::on_segment({5, 5}, {0, 0}, {4, 4}));
}

TEST(Segment, MatchesSolvingForTheCommonPoint) {
    support::Random random(1);
    for (int round = 0; round < 8000; ++round) {
        const int bound = 1 + round % 2;
        auto p = support::random_points(random, 4, bound);
        const bool meet = share_a_point(p[0], p[1], p[2], p[3]);
        const bool lies_on = share_a_point(p[0], p[0], p[2], p[3]);
        if (random.one_in(2)) {
            for (Point& point : p) point = support::scaled(point, kFar / bound);
        }
        ASSERT_EQ(rt::segments_intersect(p[0], p[1], p[2], p[3]), meet) << round;
        ASSERT_EQ(rt::on_segment(p[0], p[2], p[3]), lies_on) << round;
    }
}

TEST(Segment, TellsANearMissAtTheBound) {
    const Point a = {-kFar, -kFar}, b = {kFar, kFar - 1}, below = {kFar - 1, kFar - 2};
    EXPECT_FALSE(rt::on_segment(below, a, b));
    EXPECT_FALSE(rt::segments_intersect(a, b, below, {kFar, -kFar}));
    EXPECT_TRUE(rt::segments_intersect(a, b, below, {-kFar, kFar}));
}

TEST(SegmentDeathTest, RefusesPointsTooFarApart) {
    EXPECT_ASSERTS(rt::on_segment({0, 0}, {1, 1}, {3 * kFar, 0}));
}

}  // namespace segment_test

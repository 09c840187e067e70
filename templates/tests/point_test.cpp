#include "point.hpp"

#include "geometry_support.hpp"
#include "support.hpp"

namespace point_test {

using rt::Point;
using support::kFar;

TEST(Point, Example) {
    const Point from = {0, 0}, to = {4, 0};
    EXPECT_EQ(rt::orientation(from, to, {1, 3}), 1);  // on the left
    EXPECT_EQ(rt::squared_distance(to, {1, 4}), 25);
}

TEST(Point, MatchesWideArithmetic) {
    support::Random random(1);
    for (int round = 0; round < 3000; ++round) {
        const long long bound = round % 3 == 0 ? kFar : 1;
        const long long factor = round % 3 == 1 ? kFar : 1;
        const auto draw = [&] {
            return support::scaled(support::random_point(random, bound), factor);
        };
        const Point a = draw(), b = draw(), c = draw();
        const auto wide = [](long long value) { return static_cast<__int128_t>(value); };
        const auto turn =
            wide(a.x) * (b.y - c.y) + wide(b.x) * (c.y - a.y) + wide(c.x) * (a.y - b.y);
        ASSERT_TRUE(rt::cross(b - a, c - a) == turn);
        ASSERT_EQ(rt::orientation(a, b, c), turn > 0 ? 1 : turn < 0 ? -1 : 0);
        // The law of cosines.
        ASSERT_TRUE(2 * wide(rt::dot(b - a, c - a)) == wide(rt::squared_distance(a, b)) +
                                                           rt::squared_distance(a, c) -
                                                           rt::squared_distance(b, c));
        ASSERT_EQ(a < b, std::pair(a.x, a.y) < std::pair(b.x, b.y));
        ASSERT_EQ(a != b, std::pair(a.x, a.y) != std::pair(b.x, b.y));
        ASSERT_EQ(a - b + b, a);
    }
}

TEST(Point, IsExactAtTheBound) {
    EXPECT_EQ(rt::squared_distance({-kFar, -kFar}, {kFar, kFar}), 8 * kFar * kFar);
    EXPECT_EQ(rt::cross({2 * kFar, -2 * kFar}, {2 * kFar, 2 * kFar}), 8 * kFar * kFar);
    // The cross product is -1, which a double would round away.
    EXPECT_EQ(rt::orientation({-kFar, -kFar}, {kFar, kFar - 1}, {kFar - 1, kFar - 2}), -1);
}

TEST(PointDeathTest, RefusesVectorsThatCouldOverflow) {
    EXPECT_ASSERTS(rt::cross({2 * kFar + 1, 0}, {0, 1}));
    EXPECT_ASSERTS(rt::dot({0, 1}, {0, -2 * kFar - 1}));
}

}  // namespace point_test

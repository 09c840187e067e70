// Checks that the points are legal, and that they mislead the usual careless geometry.
#include "points.hpp"

#include <gtest/gtest.h>

#include <climits>

namespace points_test {
using namespace toolkit;

constexpr long long kBillion = 1'000'000'000;

template <class Number>
Number cross(Point origin, Point a, Point b) {
    // Stored, so that no compiler fuses a product with the subtraction.
    const volatile Number plus = Number(a.x - origin.x) * Number(b.y - origin.y);
    const volatile Number minus = Number(a.y - origin.y) * Number(b.x - origin.x);
    return plus - minus;
}

template <class Number = long long>
int turn(Point origin, Point a, Point b) {
    const auto area = cross<Number>(origin, a, b);
    return (area > 0) - (area < 0);
}

bool lies_on(Point point, Segment segment) {
    const auto [first, last] = std::minmax(segment[0], segment[1]);
    return turn(first, last, point) == 0 && first <= point && point <= last;
}

TEST(Points, HaveTheCountAndRangeAskedFor) {
    Random random(1);
    const std::pair<long long, long long> ranges[] = {
        {3, 3}, {0, 1}, {-9, -2}, {-kBillion * kBillion, kBillion * kBillion}};
    for (const PointMaker make :
         {grid_points, collinear_points, nearly_collinear_points, points_of<extreme_values>}) {
        for (const auto& [low, high] : ranges) {
            for (const long long count : {0, 1, 2, 3, 5, 30}) {
                const Points points = make(random, count, low, high);
                ASSERT_EQ(std::ssize(points), count);
                for (const auto [x, y] : points) {
                    ASSERT_TRUE(low <= std::min(x, y) && std::max(x, y) <= high);
                }
            }
        }
    }
}

TEST(Points, CollinearOnesDifferAndAreSometimesWithoutASlope) {
    Random random(2);
    int vertical = 0;
    for (int round = 0; round < 40; ++round) {
        const Points points = collinear_points(random, 6, -kBillion, kBillion);
        ASSERT_EQ(without_repeats(points), points);
        for (const Point point : points) ASSERT_EQ(turn(points[0], points[1], point), 0);
        vertical += points[0].x == points[1].x;
    }
    EXPECT_GT(vertical, 0);
    EXPECT_LT(vertical, 20);
}

TEST(Points, GridPointsRepeat) {
    Random random(3);
    EXPECT_LT(without_repeats(grid_points(random, 100, -kBillion, kBillion)).size(), 90U);
    EXPECT_EQ(without_repeats({{2, 1}, {1, 2}, {2, 1}}), (Points{{2, 1}, {1, 2}}));
}

TEST(Points, CornersOverflowACrossProduct) {
    Random random(4);
    const auto largest_cross = [&](long long limit) {
        const Points points = points_of<extreme_values>(random, 20, -limit, limit);
        __int128_t largest = 0;
        for (const Point a : points) {
            for (const Point b : points) {
                largest = std::max(largest, cross<__int128_t>(points[0], a, b));
            }
        }
        return largest;
    };
    EXPECT_TRUE(largest_cross(30'000) > INT_MAX);
    EXPECT_TRUE(largest_cross(2 * kBillion) > LLONG_MAX);
}

TEST(Points, NearlyCollinearOnesDefeatDouble) {
    Random random(5);
    const auto wrong_turns = [&](PointMaker make) {
        int wrong = 0;
        for (int round = 0; round < 100; ++round) {
            const Points p = make(random, 3, -kBillion, kBillion);
            wrong += turn<double>(p[0], p[1], p[2]) != turn(p[0], p[1], p[2]);
        }
        return wrong;
    };
    EXPECT_EQ(wrong_turns(points_of<wide_values>), 0);
    EXPECT_GT(wrong_turns(nearly_collinear_points), 90);
}

TEST(Points, TouchingSegmentsMeetWithoutCrossing) {
    Random random(6);
    for (const long long high : {1LL, 2LL, 5LL, kBillion}) {
        for (int round = 0; round < 50; ++round) {
            const auto [a, b] = touching_segments(random, 0, high);
            ASSERT_TRUE(a[0] != a[1] && b[0] != b[1]);
            ASSERT_TRUE(lies_on(a[0], b) || lies_on(a[1], b) || lies_on(b[0], a) ||
                        lies_on(b[1], a));
            ASSERT_FALSE(turn(a[0], a[1], b[0]) * turn(a[0], a[1], b[1]) < 0 &&
                         turn(b[0], b[1], a[0]) * turn(b[0], b[1], a[1]) < 0);
        }
    }
}

TEST(Points, ArePrintedOneALine) {
    testing::internal::CaptureStdout();
    print_points({{1, -2}, {3, 4}});
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "1 -2\n3 4\n");
}

}  // namespace points_test

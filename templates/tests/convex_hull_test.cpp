#include "convex_hull.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "geometry_support.hpp"
#include "support.hpp"

namespace convex_hull_test {

using rt::Collinear;
using rt::Point;
using support::kFar;
using Points = std::vector<Point>;

// Gift wrapping, for points that are not all collinear.
Points wrap(const Points& points, Collinear collinear) {
    Points hull;
    Point at = *std::min_element(points.begin(), points.end());
    do {
        hull.push_back(at);
        Point next = at;
        for (const Point point : points) {
            const int side = rt::orientation(at, next, point);
            const bool further = rt::squared_distance(at, point) > rt::squared_distance(at, next);
            if (side < 0 || (side == 0 && further)) next = point;
        }
        std::set<Point> between;
        for (const Point point : points) {
            if (rt::orientation(at, next, point) == 0 && point != at && point != next)
                between.insert(point);
        }
        if (collinear == Collinear::kDrop) between.clear();
        if (at < next) hull.insert(hull.end(), between.begin(), between.end());
        if (next < at) hull.insert(hull.end(), between.rbegin(), between.rend());
        at = next;
    } while (at != hull[0] && hull.size() <= points.size());
    return hull;
}

TEST(ConvexHull, Example) {
    const Points points = {{1, 1}, {0, 4}, {2, 0}, {4, 0}, {0, 0}};
    EXPECT_EQ(rt::convex_hull(points), (Points{{0, 0}, {4, 0}, {0, 4}}));
}

TEST(ConvexHull, MatchesGiftWrapping) {
    support::Random random(1);
    for (int round = 0; round < 400; ++round) {
        const long long bound = round % 5 == 0 ? kFar : 1 + round % 3;
        Points points = support::random_points(random, random.integer(0, 20), bound);
        points.insert(points.end(), {{0, 0}, {0, 1}, {1, 0}});
        if (round % 2 == 0) {
            for (Point& point : points) point = support::scaled(point, kFar / bound);
        }
        ASSERT_EQ(rt::convex_hull(points), wrap(points, Collinear::kDrop)) << round;
        ASSERT_EQ(rt::convex_hull(points, Collinear::kKeep), wrap(points, Collinear::kKeep))
            << round;
    }
}

TEST(ConvexHull, ListsEachPointOfAFlatInputOnce) {
    EXPECT_TRUE(rt::convex_hull({}).empty());
    EXPECT_EQ(rt::convex_hull(Points(3, {4, 5}), Collinear::kKeep), Points(1, {4, 5}));
    for (const Point step : {Point{0, 1}, Point{1, 0}, Point{2, -3}}) {
        const Point zero, twice = step + step;
        const Points points = {step, twice, zero, step, twice};
        EXPECT_EQ(rt::convex_hull(points), (Points{zero, twice}));
        EXPECT_EQ(rt::convex_hull(points, Collinear::kKeep), (Points{zero, step, twice}));
    }
}

TEST(ConvexHullDeathTest, RefusesPointsTooFarApart) {
    EXPECT_ASSERTS(rt::convex_hull({{0, 0}, {0, 1}, {3 * kFar, 0}}));
}

}  // namespace convex_hull_test

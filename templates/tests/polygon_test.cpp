#include "polygon.hpp"

#include <algorithm>
#include <vector>

#include "geometry_support.hpp"
#include "support.hpp"

namespace polygon_test {

using rt::Point;
using rt::PointLocation;
using support::kFar;

TEST(Polygon, Example) {
    const std::vector<Point> triangle = {{0, 0}, {4, 0}, {0, 3}};
    EXPECT_EQ(rt::twice_area(triangle), 12);
    EXPECT_EQ(rt::locate_point({2, 0}, triangle), PointLocation::kBoundary);
    EXPECT_EQ(rt::lattice_points(triangle).inside, 3);
}

// Column x of the shape runs from low[x] to high[x], and is joined straight to the next column.
TEST(Polygon, MatchesCountingByColumns) {
    support::Random random(1);
    for (int round = 0; round < 150; ++round) {
        const int width = random.integer(1, 5);
        const auto low = random.integers(width + 1, -4, 1);
        auto high = random.integers(width + 1, 1, 4);
        for (int x = 0; x <= width; ++x) high[x] += low[x];
        // Columns stand 2 apart, so that lattice points fall on slanted edges too.
        const auto place = [&](int x, int y) {
            return round % 2 == 0 ? Point{x, y} : Point{-y, x};
        };
        std::vector<Point> polygon;
        long long doubled = 0;
        for (int x = 0; x <= width; ++x) polygon.push_back(place(2 * x, low[x]));
        for (int x = width; x >= 0; --x) polygon.push_back(place(2 * x, high[x]));
        for (int x = 0; x < width; ++x)
            doubled += 2 * (high[x] - low[x] + high[x + 1] - low[x + 1]);
        const bool clockwise = random.one_in(2);
        if (clockwise) std::reverse(polygon.begin(), polygon.end());
        ASSERT_EQ(rt::twice_signed_area(polygon), clockwise ? -doubled : doubled);
        ASSERT_EQ(rt::twice_area(polygon), doubled);

        long long inside = 0, boundary = 0;
        for (int x = -1; x <= 2 * width + 1; ++x) {
            for (int y = -5; y <= 6; ++y) {
                auto expected = PointLocation::kOutside;
                if (0 <= x && x <= 2 * width) {
                    const int room = std::min(2 * y - low[x / 2] - low[(x + 1) / 2],
                                              high[x / 2] + high[(x + 1) / 2] - 2 * y);
                    if (room >= 0) expected = PointLocation::kBoundary;
                    if (room > 0 && 0 < x && x < 2 * width) expected = PointLocation::kInside;
                }
                ASSERT_EQ(rt::locate_point(place(x, y), polygon), expected) << round;
                inside += expected == PointLocation::kInside;
                boundary += expected == PointLocation::kBoundary;
            }
        }
        ASSERT_EQ(rt::lattice_points(polygon).inside, inside);
        ASSERT_EQ(rt::lattice_points(polygon).boundary, boundary);
    }
}

TEST(Polygon, HandlesTheLargestAndTheEmpty) {
    const std::vector<Point> square = {{-kFar, -kFar}, {kFar, -kFar}, {kFar, kFar}, {-kFar, kFar}};
    EXPECT_EQ(rt::twice_area(square), 8 * kFar * kFar);
    EXPECT_EQ(rt::lattice_points(square).inside, (2 * kFar - 1) * (2 * kFar - 1));
    EXPECT_EQ(rt::lattice_points(square).boundary, 8 * kFar);
    EXPECT_EQ(rt::locate_point({kFar - 1, 1 - kFar}, square), PointLocation::kInside);
    EXPECT_EQ(rt::twice_area({}), 0);
    EXPECT_EQ(rt::locate_point({0, 0}, {}), PointLocation::kOutside);
}

TEST(Polygon, SumsASpiralPast64Bits) {
    // A narrow corridor winds three times inwards. Its area is that of its straight stretches.
    std::vector<Point> outer, inner;
    Point corner = {1, 1};
    for (int turn = 0; turn <= 12; ++turn, corner = {-corner.y, corner.x}) {
        const auto ring = [&](int depth) { return kFar - 2LL * depth; };
        const long long x = ring((turn + 1 - turn % 2) / 2), y = ring((turn + turn % 2) / 2);
        outer.push_back({corner.x * x, corner.y * y});
        inner.push_back(outer.back() - corner);
    }
    long long doubled = 0;
    for (int i = 0; i < 12; ++i)
        doubled += rt::twice_area({outer[i], outer[i + 1], inner[i + 1], inner[i]});
    outer.insert(outer.end(), inner.rbegin(), inner.rend());
    EXPECT_EQ(rt::twice_area(outer), doubled);
}

TEST(PolygonDeathTest, RefusesToCountInAFlatPolygon) {
    EXPECT_ASSERTS(rt::lattice_points({{0, 0}, {1, 1}, {2, 2}}));
}

}  // namespace polygon_test

// Tests of polygons.hpp.
#include "polygons.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace polygons_test {

using namespace toolkit;

bool simple_by_pairs(const Points& polygon) {
    const auto edge = [&](std::size_t i) {
        const auto [low, high] = std::minmax(polygon[i], polygon[(i + 1) % polygon.size()]);
        return Segment{low, high};
    };
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (polygon[i] == polygon[j] || detail::edges_clash(edge(i), edge(j))) return false;
        }
    }
    return true;
}

TEST(Polygons, TouchingIsNotSimple) {
    EXPECT_TRUE(is_simple_polygon({{0, 0}, {1, 0}, {2, 0}, {0, 2}}));
    EXPECT_FALSE(is_simple_polygon({{0, 0}, {1, 0}, {2, 0}}));
    EXPECT_FALSE(is_simple_polygon({{0, 0}, {2, 2}, {2, 0}, {0, 2}}));
    EXPECT_FALSE(is_simple_polygon({{0, 0}, {4, 0}, {4, 2}, {2, 0}, {0, 2}}));
}

TEST(Polygons, TheSweepAgreesWithAllPairs) {
    Random random(1);
    for (int round = 0; round < 20'000; ++round) {
        Points polygon = fan_polygon<lattice_set>(random, 3 + round % 9);
        polygon[round % polygon.size()] = {random.integer(-2, 2), random.integer(-2, 2)};
        if (round % 4 == 0) random.shuffle(polygon);
        ASSERT_EQ(is_simple_polygon(polygon), simple_by_pairs(polygon)) << round;
    }
}

TEST(Polygons, MakersGiveSimplePolygonsInBounds) {
    Random random(2);
    for (const PointSetMaker make : {&fan_polygon<lattice_set>, &fan_polygon<corner_set>,
                                     &fan_polygon<sliver_set>, &skyline_polygon, &spiral_polygon}) {
        for (long long count = 3; count <= 40; ++count) {
            const Points polygon = make(random, count);
            EXPECT_EQ(std::ssize(polygon), count);
            EXPECT_TRUE(simple_by_pairs(polygon));
            EXPECT_TRUE(std::all_of(polygon.begin(), polygon.end(), in_bounds));
        }
    }
}

TEST(Polygons, HalfASpiralOutgrows64Bits) {
    Random random(3);
    const Points spiral = spiral_polygon(random, 16);
    __int128_t sum = 0;
    for (int i = 1; i < 8; ++i) sum += turn_of({0, 0}, spiral[i - 1], spiral[i]);
    EXPECT_TRUE(sum > std::numeric_limits<long long>::max());
}

}  // namespace polygons_test

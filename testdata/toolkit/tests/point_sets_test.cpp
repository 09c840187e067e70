// Tests of point_sets.hpp.
#include "point_sets.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace point_sets_test {

using namespace toolkit;

Points read_two(const char* text) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    return read_point_set(in, 2);
}

TEST(PointSets, MakersGiveDifferentPointsInBounds) {
    Random random(1);
    for (const auto make : {scattered_set, lattice_set, corner_set, collinear_set, sliver_set}) {
        for (const long long count : {1, 2, 3, 4, 17, 101}) {
            const Points points = make(random, count);
            EXPECT_EQ(std::ssize(points), count);
            EXPECT_TRUE(without_repeats(points) == points);
            EXPECT_TRUE(std::all_of(points.begin(), points.end(), in_bounds));
        }
    }
}

TEST(PointSets, TurnsAreExactAcrossTheRange) {
    EXPECT_EQ(turn_of({-kFarthest, -kFarthest}, {kFarthest, -kFarthest}, {0, kFarthest}),
              4 * kFarthest * kFarthest);
    Random random(2);
    EXPECT_TRUE(all_collinear(collinear_set(random, 9)));
    EXPECT_FALSE(all_collinear(sliver_set(random, 9)));
}

TEST(PointSets, ReadingRejectsRepeatsAndFarPoints) {
    EXPECT_TRUE(read_two("3 4\n1 2\n") == (Points{{3, 4}, {1, 2}}));
    EXPECT_THROW(read_two("1 2\n1 2\n"), ReadError);
    EXPECT_THROW(read_two("1 2\n1 1000000001\n"), ReadError);
}

}  // namespace point_sets_test

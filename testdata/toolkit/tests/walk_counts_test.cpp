// Tests of walk_counts.hpp.
#include "walk_counts.hpp"

#include <gtest/gtest.h>

namespace walk_counts_test {

using namespace toolkit;

TEST(WalkCounts, PathsAreCountedUpToTheCap) {
    EXPECT_EQ(count_walks({10, diamond_chain(10)}, 10), 8);
    EXPECT_EQ(count_walks({400, diamond_chain(400)}, 10), 10);
    EXPECT_EQ(count_walks({2, {{0, 1}, {0, 1}}}, 10), 2);
    EXPECT_EQ(count_walks({2, {{1, 0}}}, 10), 0);
}

TEST(WalkCounts, OnlyACycleOnTheWayMakesThemEndless) {
    EXPECT_EQ(count_walks({12, cycles_off_the_route(12, 0)}, 10), 1);
    EXPECT_EQ(count_walks({2, {{0, 1}, {1, 1}}}, 10), 10);
}

}  // namespace walk_counts_test

// Tests of graph_checks.hpp.
#include "graph_checks.hpp"

#include <gtest/gtest.h>

namespace graph_checks_test {

using namespace toolkit;

TEST(GraphChecks, OppositeEdgesAreSimpleOnlyIfDirected) {
    EXPECT_TRUE(is_simple_undirected({{0, 1}, {2, 1}}));
    EXPECT_TRUE(is_simple_directed({{0, 1}, {1, 0}}));
    EXPECT_FALSE(is_simple_undirected({{0, 1}, {1, 0}}));
    EXPECT_FALSE(is_simple_directed({{0, 1}, {0, 1}}));
    EXPECT_FALSE(is_simple_directed({{1, 1}}));
}

TEST(GraphChecks, ATreeIsConnectedWithNoEdgeToSpare) {
    EXPECT_TRUE(is_tree(1, {}));
    EXPECT_TRUE(is_tree(3, {{0, 1}, {2, 1}}));
    EXPECT_FALSE(is_tree(3, {{0, 1}, {1, 0}}));
    EXPECT_FALSE(is_tree(2, {{0, 1}, {1, 0}}));
}

TEST(GraphChecks, CyclesAndReachFollowDirections) {
    EXPECT_TRUE(is_acyclic(3, {{2, 1}, {1, 0}, {2, 0}, {2, 0}}));
    EXPECT_FALSE(is_acyclic(4, {{0, 1}, {2, 3}, {3, 2}}));
    EXPECT_FALSE(is_acyclic(1, {{0, 0}}));
    EXPECT_EQ(reachable_from(1, 4, {{0, 1}, {1, 2}, {2, 1}, {2, 3}}),
              (std::vector<bool>{false, true, true, true}));
}

}  // namespace graph_checks_test

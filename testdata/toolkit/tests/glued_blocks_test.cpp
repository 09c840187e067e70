// Tests of glued_blocks.hpp.
#include "glued_blocks.hpp"

#include <gtest/gtest.h>

namespace glued_blocks_test {

using namespace toolkit;

TEST(GluedBlocks, AreConnectedAndSimple) {
    Random random(1);
    for (long long n = 1; n <= 40; ++n) {
        const Network graph = glued_blocks(random, n, 5, random.integer(1, n));
        EXPECT_EQ(graph.n, n);
        EXPECT_TRUE(is_connected(n, graph.edges));
        EXPECT_TRUE(is_simple_undirected(graph.edges));
    }
}

TEST(GluedBlocks, HoldBothBridgesAndCycles) {
    Random random(2);
    const Network graph = glued_blocks(random, 100, 4, 100);
    long long bridges = 0;
    for (long long i = 0; i < std::ssize(graph.edges); ++i) {
        Edges rest = graph.edges;
        rest.erase(rest.begin() + i);
        bridges += !is_connected(graph.n, rest);
    }
    EXPECT_GT(bridges, 5);
    EXPECT_LT(bridges, 50);
    EXPECT_TRUE(is_tree(30, glued_blocks(random, 30, 2, 30).edges));
}

}  // namespace glued_blocks_test

// Tests of acyclic_routes.hpp.
#include "acyclic_routes.hpp"

#include <gtest/gtest.h>

#include "walk_counts.hpp"

namespace acyclic_routes_test {

using namespace toolkit;

TEST(AcyclicRoutes, InnerEndsAreJoinedAndHaveMoreGraphBeyondThem) {
    Random random(1);
    for (long long size = 1; size <= 20; ++size) {
        const Network graph = inner_ends_graph(random, size);
        EXPECT_TRUE(is_acyclic(graph.n, graph.edges));
        EXPECT_LE(std::ssize(graph.edges), 2 * graph.n);
        EXPECT_EQ(count_walks(graph, 1), 1);
        EXPECT_EQ(std::ranges::count(graph.edges, 0, &Edge::to) > 0, size >= 4);
        EXPECT_EQ(std::ranges::count(graph.edges, graph.n - 1, &Edge::from) > 0, size >= 4);
    }
}

TEST(AcyclicRoutes, PathsNumberAsPromised) {
    Random random(2);
    EXPECT_EQ(count_walks(dead_end_graph(random, 50), 9), 0);
    EXPECT_EQ(count_walks(graph_with_paths(31, 1'000'000'007), 1LL << 40), 1'000'000'007);
    EXPECT_EQ(count_walks(graph_with_paths(4, 13), 99), 5);
}

}  // namespace acyclic_routes_test

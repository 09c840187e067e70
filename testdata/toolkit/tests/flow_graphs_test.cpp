// Tests of flow_graphs.hpp: legal at every size, and narrow or wide where promised.
#include "flow_graphs.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace flow_graphs_test {

using namespace toolkit;

// How many edges lead from the first `count` vertices to the others.
long long cut_after(const Network& graph, long long count) {
    return std::ranges::count_if(
        graph.edges, [&](const Edge& edge) { return edge.from < count && edge.to >= count; });
}

TEST(FlowGraphs, AreLegalAtEverySize) {
    Random random(1);
    for (long long size = 1; size <= 45; ++size) {
        for (const auto make : {wide_ends_graph<Travel::both_ways>,
                                bottleneck_graph<Travel::both_ways>, most_routes_graph}) {
            const Network graph = make(random, size);
            EXPECT_EQ(graph.n, std::max(2LL, size));
            EXPECT_TRUE(!graph.edges.empty() && std::ssize(graph.edges) <= 2 * graph.n);
            EXPECT_TRUE(is_simple_undirected(graph.edges));
        }
    }
}

TEST(FlowGraphs, OppositeEdgesRepeatOnlyIfTheyGoBothWays) {
    const Edges edges = {{0, 1}, {1, 1}, {1, 0}, {0, 1}};
    EXPECT_EQ(without_loops_and_repeats(edges, Travel::one_way), (Edges{{0, 1}, {1, 0}}));
    EXPECT_EQ(without_loops_and_repeats(edges, Travel::both_ways), (Edges{{0, 1}}));
}

TEST(FlowGraphs, TheBottleneckIsNarrowerThanTheEnds) {
    Random random(2);
    const Network graph = bottleneck_graph<Travel::one_way>(random, 500);
    EXPECT_LE(cut_after(graph, 250), 13);
    EXPECT_GT(std::min(cut_after(graph, 1), cut_after(graph, 499)), 26);
    EXPECT_GT(cut_after(wide_ends_graph<Travel::one_way>(random, 500), 1), 80);
    EXPECT_EQ(cut_after(most_routes_graph(random, 500), 250), 499);
}

}  // namespace flow_graphs_test

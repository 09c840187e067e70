// Tests of graph_makers.hpp.
#include "graph_makers.hpp"

#include <gtest/gtest.h>

#include "graph_checks.hpp"

namespace graph_makers_test {

using namespace toolkit;

void expect_within_limits(const Network& graph, long long size) {
    EXPECT_TRUE(size <= graph.n && graph.n <= std::max(3LL, size));
    EXPECT_TRUE(!graph.edges.empty() && std::ssize(graph.edges) <= 2 * graph.n);
    for (const Edge& edge : graph.edges) EXPECT_LT(std::max(edge.from, edge.to), graph.n);
}

TEST(GraphMakers, SimpleGraphsAreSimpleAtEverySize) {
    Random random(1);
    for (long long size = 1; size <= 30; ++size) {
        for (const auto make :
             {simple_graph, path_graph, diamond_graph, graph_in_parts, ring_graph}) {
            const Network graph = make(random, size);
            expect_within_limits(graph, size);
            EXPECT_TRUE(is_simple_undirected(graph.edges));
            EXPECT_EQ(is_acyclic(graph.n, graph.edges), make != ring_graph);
        }
        expect_within_limits(multigraph(random, size), size);
    }
}

TEST(GraphMakers, WeightedGraphsAreReachedFromVertexZero) {
    Random random(2);
    for (long long size = 1; size <= 30; ++size) {
        for (const auto make :
             {weighted_multigraph, tied_routes_graph, heavy_path_graph, rescanned_hub_graph}) {
            const Network graph = make(random, size);
            expect_within_limits(graph, size);
            EXPECT_EQ(reachable_from(0, graph.n, graph.edges), std::vector<bool>(graph.n, true));
            for (const Edge& edge : graph.edges) {
                EXPECT_TRUE(1 <= edge.weight && edge.weight <= kHeaviestEdge);
            }
        }
    }
}

TEST(GraphMakers, HeightsCancelRoundACycle) {
    Random random(3);
    Network ring = ring_graph(random, 20);
    draw_weights_by_heights(random, ring, 1000);
    long long total = 0;
    for (const Edge& edge : ring.edges) total += edge.weight;
    EXPECT_TRUE(0 <= total && total <= 20);
    EXPECT_LT(std::ranges::min(ring.edges, {}, &Edge::weight).weight, 0);
}

}  // namespace graph_makers_test

// Tests of strong_graphs.hpp: the number of components at every small size.
#include "strong_graphs.hpp"

#include <gtest/gtest.h>

#include <set>

#include "graph_checks.hpp"

namespace strong_graphs_test {

using namespace toolkit;

// Two vertices share a component exactly when they reach the same vertices.
long long count_components(const Network& graph) {
    EXPECT_TRUE(!graph.edges.empty() && std::ssize(graph.edges) <= 2 * graph.n);
    std::set<std::vector<bool>> reaches;
    for (long long vertex = 0; vertex < graph.n; ++vertex) {
        reaches.insert(reachable_from(vertex, graph.n, graph.edges));
    }
    return std::ssize(reaches);
}

TEST(StrongGraphs, HaveThePromisedComponents) {
    Random random(1);
    for (long long size = 1; size <= 30; ++size) {
        EXPECT_EQ(count_components(one_component_graph(random, size)), 1);
        EXPECT_EQ(count_components(many_components_graph(random, size)), size / 2 + 1);
        const Network two = two_components_graph(random, size);
        EXPECT_EQ(count_components(two), 2);
        EXPECT_FALSE(reachable_from(two.n - 1, two.n, two.edges)[0]);
    }
}

}  // namespace strong_graphs_test

// Tests of flow_demands.hpp: flows of known value, and the promises of the graph.
#include "flow_demands.hpp"

#include <gtest/gtest.h>

#include "flows.hpp"
#include "graph_checks.hpp"

namespace flow_demands_test {

using namespace toolkit;

TEST(FlowDemands, FollowTheMaximumFlow) {
    const Network graph = blocking_shortcuts(14, 2);
    EXPECT_EQ(deliverable_units(graph, 100), 8);
    EXPECT_EQ(deliverable_units(graph, 5), 5);
    EXPECT_EQ(choose_demand(graph, Demand::full, 100), 8);
    EXPECT_EQ(choose_demand(graph, Demand::most, 100), 6);
    EXPECT_EQ(choose_demand(graph, Demand::excessive, 100), 9);
    EXPECT_EQ(choose_demand(graph, Demand::excessive, 8), 8);
    EXPECT_EQ(choose_demand({2, {{1, 0, 1}}}, Demand::full, 100), 1);
}

TEST(FlowDemands, CrossingLanesAreSimpleAndSparse) {
    Random random(1);
    for (long long size = 2; size <= 200; ++size) {
        const Network graph = crossing_lanes_graph(random, size);
        EXPECT_EQ(graph.n, size);
        EXPECT_LE(std::ssize(graph.edges), 2 * size);
        EXPECT_TRUE(is_simple_directed(graph.edges));
        EXPECT_EQ(deliverable_units(graph, size), std::ssize(successors(size, graph.edges)[0]));
    }
}

}  // namespace flow_demands_test

#include "topological_order.hpp"

#include "adjacency.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace topological_order_test {

TEST(TopologicalOrder, GivesAnOrderOrElseACycle) {
    support::Random random(1);
    for (int round = 0; round < 600; ++round) {
        const int n = round % 12;
        const auto edges = support::random_edges(random, n, n + 2);
        const support::Lists graph = support::directed_lists(n, edges);
        const bool cyclic = std::any_of(edges.begin(), edges.end(), [&](auto edge) {
            return support::holds(support::reachable(graph, edge.second), edge.first);
        });
        const auto order = rt::topological_order(graph);
        const std::vector<int> cycle = rt::directed_cycle(rt::directed_graph(n, edges));
        ASSERT_EQ(order.has_value(), !cyclic);
        ASSERT_EQ(cycle.empty(), !cyclic);
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            ASSERT_EQ(std::count(cycle.begin(), cycle.end(), cycle[i]), 1);
            ASSERT_TRUE(support::holds(graph[cycle[i]], cycle[(i + 1) % cycle.size()]));
        }
        if (cyclic) continue;
        std::vector<int> place(n, -1);
        for (int i = 0; i < n; ++i) ASSERT_EQ(std::exchange(place[order->at(i)], i), -1);
        for (const auto& [from, to] : edges) ASSERT_LT(place[from], place[to]);
    }
}

TEST(TopologicalOrderDeathTest, RefusesAnEdgeOutOfRange) {
    EXPECT_ASSERTS(rt::topological_order({{1}, {2}}));
}

}  // namespace topological_order_test

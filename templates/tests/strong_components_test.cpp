#include "strong_components.hpp"

#include "adjacency.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace strong_components_test {

TEST(StrongComponents, MatchReachabilityInTopologicalOrder) {
    support::Random random(2);
    for (int round = 0; round < 300; ++round) {
        const int n = round % 16;
        const auto edges = support::random_edges(random, n, 3 * n);
        const support::Lists graph = support::directed_lists(n, edges);
        std::vector<int> index_of(n, -1);
        int index = 0;
        for (const auto& component : rt::strong_components(graph)) {
            ASSERT_FALSE(component.empty());
            for (const int vertex : component)
                ASSERT_EQ(std::exchange(index_of[vertex], index), -1);
            ++index;
        }
        const auto numbers = rt::strong_component_numbers(rt::directed_graph(n, edges));
        ASSERT_EQ(numbers.count, index);
        ASSERT_EQ(numbers.of, index_of);
        support::Lists reached(n);
        for (int vertex = 0; vertex < n; ++vertex)
            reached[vertex] = support::reachable(graph, vertex);
        for (int a = 0; a < n; ++a) {
            ASSERT_NE(index_of[a], -1);
            for (int b = 0; b < n; ++b) {
                ASSERT_EQ(index_of[a] == index_of[b],
                          support::holds(reached[a], b) && support::holds(reached[b], a));
            }
            for (const int to : graph[a]) ASSERT_LE(index_of[a], index_of[to]);
        }
    }
}

TEST(StrongComponents, FollowALongCycle) {
    auto edges = support::path_edges(support::kTooDeepToRecurse);
    edges.emplace_back(support::kTooDeepToRecurse - 1, 0);
    EXPECT_EQ(rt::strong_components(rt::directed_graph(support::kTooDeepToRecurse, edges)).size(),
              1U);
}

TEST(StrongComponents, TakeABracedList) {
    EXPECT_EQ(rt::strong_components({{1}, {0}, {1}}), (support::Lists{{2}, {0, 1}}));
}

TEST(StrongComponentsDeathTest, RefuseAnEdgeOutOfRange) {
    EXPECT_ASSERTS(rt::strong_components({{1}, {2}}));
}

}  // namespace strong_components_test

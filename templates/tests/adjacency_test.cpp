#include "adjacency.hpp"

#include "graph_support.hpp"
#include "support.hpp"

namespace adjacency_test {

support::Lists unpack(const rt::Adjacency<>& graph) {
    support::Lists lists;
    for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
        lists.emplace_back(graph[vertex].begin(), graph[vertex].end());
    }
    return lists;
}

TEST(Adjacency, MatchesAVectorOfVectors) {
    support::Random random(1);
    for (int round = 0; round < 100; ++round) {
        const int n = round % 10;
        const auto edges = support::random_edges(random, n, 3 * n);
        ASSERT_EQ(unpack(rt::directed_graph(n, edges)), support::directed_lists(n, edges));
        ASSERT_EQ(unpack(rt::undirected_graph(n, edges)), support::undirected_lists(n, edges));
    }
}

TEST(Adjacency, KeepsWeights) {
    const std::vector<std::tuple<int, int, long long>> edges{{0, 2, 1LL << 60}, {0, 1, -7}};
    const auto directed = rt::directed_graph(3, edges);
    ASSERT_EQ(directed[0].size(), 2U);
    EXPECT_EQ(directed[0][0].weight, 1LL << 60);
    EXPECT_EQ(directed[0][1].to, 1);
    EXPECT_TRUE(directed[1].empty());
    const auto undirected = rt::undirected_graph(3, edges);
    EXPECT_EQ(undirected[0].size(), 2U);
    EXPECT_EQ(undirected[1][0].to, 0);
    EXPECT_EQ(undirected[1][0].weight, -7);
}

TEST(AdjacencyDeathTest, RefusesWhatIsOutOfRange) {
    EXPECT_ASSERTS(rt::directed_graph(2, {{0, 2}}));
    EXPECT_ASSERTS(rt::undirected_graph(2, {{-1, 0}}));
    EXPECT_ASSERTS(rt::directed_graph(2, {})[2]);
    EXPECT_ASSERTS(rt::directed_graph(2, {{1, 0}})[0][0]);
}

}  // namespace adjacency_test

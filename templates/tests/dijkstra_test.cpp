#include "dijkstra.hpp"

#include "adjacency.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace dijkstra_test {

std::vector<long long> relax_everything(const rt::WeightedGraph& graph, int source) {
    std::vector<long long> distance(graph.size(), rt::kUnreachable);
    distance[source] = 0;
    for (std::size_t round = 0; round < graph.size(); ++round) {
        for (std::size_t from = 0; from < graph.size(); ++from) {
            if (distance[from] == rt::kUnreachable) continue;
            for (const auto& [to, weight] : graph[from])
                distance[to] = std::min(distance[to], distance[from] + weight);
        }
    }
    return distance;
}

TEST(Dijkstra, MatchesBellmanFordAndReturnsRealPaths) {
    support::Random random(1);
    for (int round = 0; round < 300; ++round) {
        const int n = random.integer(1, 20);
        const long long heaviest = round % 2 == 0 ? 2 : 100'000'000'000'000'000;
        rt::WeightedGraph graph(n);
        std::vector<std::tuple<int, int, long long>> list;
        for (const auto& [from, to] : support::random_edges(random, n, 3 * n)) {
            graph[from].push_back({to, random.integer(0LL, heaviest)});
            list.emplace_back(from, to, graph[from].back().weight);
        }
        const int source = random.integer(0, n - 1);
        const rt::ShortestPaths paths = rt::dijkstra(graph, source);
        ASSERT_EQ(paths.distance, relax_everything(graph, source));
        ASSERT_EQ(paths.distance, rt::dijkstra(rt::directed_graph(n, list), source).distance);
        for (int target = 0; target < n; ++target) {
            const std::vector<int> path = paths.path_to(target);
            ASSERT_EQ(path.empty(), paths.distance[target] == rt::kUnreachable);
            if (path.empty()) continue;
            ASSERT_EQ(path.front(), source);
            ASSERT_EQ(path.back(), target);
            for (std::size_t i = 1; i < path.size(); ++i) {
                const long long step = paths.distance[path[i]] - paths.distance[path[i - 1]];
                ASSERT_GT(
                    std::count(list.begin(), list.end(), std::tuple(path[i - 1], path[i], step)),
                    0);
            }
        }
    }
}

TEST(Dijkstra, TakesABracedListAndTheLargestDistance) {
    EXPECT_EQ(rt::dijkstra({{{1, rt::kUnreachable - 1}}, {}}, 0).distance[1], rt::kUnreachable - 1);
}

TEST(DijkstraDeathTest, RefusesBadEdgesAndSources) {
    EXPECT_ASSERTS(rt::dijkstra({{{1, -1}}, {}}, 0));
    EXPECT_ASSERTS(rt::dijkstra({{{2, 1}}, {}}, 0));
    EXPECT_ASSERTS(rt::dijkstra(rt::WeightedGraph(2), 2));
}

}  // namespace dijkstra_test

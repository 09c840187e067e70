#include "bellman_ford.hpp"

#include "adjacency.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace bellman_ford_test {

using Table = std::vector<std::vector<long long>>;

Table floyd_warshall(Table best) {
    const std::size_t n = best.size();
    for (std::size_t v = 0; v < n; ++v) best[v][v] = std::min(best[v][v], 0LL);
    for (std::size_t via = 0; via < n; ++via) {
        for (auto& row : best) {
            for (std::size_t to = 0; to < n; ++to) {
                if (row[via] == rt::kUnreachable || best[via][to] == rt::kUnreachable) continue;
                row[to] = std::min(row[to], row[via] + best[via][to]);
            }
        }
    }
    return best;
}

long long length(const Table& direct, const std::vector<int>& walk) {
    long long total = 0;
    for (std::size_t i = 1; i < walk.size(); ++i) {
        EXPECT_NE(direct[walk[i - 1]][walk[i]], rt::kUnreachable);
        total += direct[walk[i - 1]][walk[i]];
    }
    return total;
}

TEST(BellmanFord, Example) {
    rt::WeightedGraph graph = {{{1, 2}, {2, 5}}, {}, {{1, -4}}};
    EXPECT_EQ(rt::bellman_ford(graph, 0).path_to(1), (std::vector<int>{0, 2, 1}));
    graph[1].push_back({2, 3});  // going 1, 2, 1 now gains 1
    EXPECT_EQ(rt::bellman_ford(graph, 0).distance[1], rt::kUnbounded);
}

TEST(BellmanFord, MatchesFloydWarshall) {
    support::Random random(1);
    for (int round = 0; round < 600; ++round) {
        const int n = 1 + round % 8;
        Table direct(n, std::vector<long long>(n, rt::kUnreachable));
        std::vector<std::tuple<int, int, int>> edges;
        for (const auto& [from, to] : support::random_edges(random, n, 3 * n)) {
            const int weight = random.integer(-3, 6);
            edges.emplace_back(from, to, weight);
            direct[from][to] = std::min<long long>(direct[from][to], weight);
        }
        const Table best = floyd_warshall(direct);
        const auto graph = rt::directed_graph(n, edges);
        const int source = random.integer(0, n - 1);
        const rt::SignedPaths paths = rt::bellman_ford(graph, source);
        bool has_cycle = false;
        for (int target = 0; target < n; ++target) {
            has_cycle |= best[target][target] < 0;
            long long expected = best[source][target];
            for (int via = 0; via < n; ++via) {
                if (best[via][via] < 0 &&
                    std::max(best[source][via], best[via][target]) != rt::kUnreachable)
                    expected = rt::kUnbounded;
            }
            ASSERT_EQ(paths.distance[target], expected);
            if (expected == rt::kUnbounded || expected == rt::kUnreachable) continue;
            ASSERT_EQ(paths.path_to(target).front(), source);
            ASSERT_EQ(length(direct, paths.path_to(target)), expected);
        }
        std::vector<int> cycle = rt::negative_cycle(graph);
        ASSERT_EQ(cycle.empty(), !has_cycle);
        if (!has_cycle) continue;
        cycle.push_back(cycle.front());
        ASSERT_LT(length(direct, cycle), 0);
    }
}

TEST(BellmanFord, TakesNoVerticesAndTheLargestWeights) {
    EXPECT_TRUE(rt::negative_cycle({}).empty());
    const long long weight = rt::kUnbounded / 2 + 1;
    EXPECT_EQ(rt::negative_cycle({{{1, weight}}, {{0, weight}}}).size(), 2U);
}

TEST(BellmanFordDeathTest, RefusesBadVerticesAndEndlessPaths) {
    EXPECT_ASSERTS(rt::bellman_ford({{{2, 1}}, {}}, 0));
    EXPECT_ASSERTS(rt::bellman_ford({{}, {}}, 2));
    EXPECT_ASSERTS(rt::bellman_ford({{{0, -1}}, {}}, 0).path_to(0));
}

}  // namespace bellman_ford_test

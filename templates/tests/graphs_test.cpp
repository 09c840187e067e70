#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include "bipartite_matching.hpp"
#include "dijkstra.hpp"
#include "lowest_common_ancestor.hpp"
#include "random.hpp"
#include "strong_components.hpp"

namespace {

using toolkit::Random;
using Graph = std::vector<std::vector<int>>;

constexpr int kDeep = 200'000;  // too deep for recursion under the sanitizers

Graph random_graph(Random& random, int sources, int targets) {
    Graph graph(sources);
    for (int edges = random.integer(0, 3 * sources); edges > 0; --edges) {
        const int from = random.integer(0, sources - 1);
        graph[from].push_back(random.integer(0, targets - 1));
    }
    return graph;
}

std::vector<long long> bellman_ford(const rt::WeightedGraph& graph, int source) {
    std::vector<long long> distance(graph.size(), rt::kUnreachable);
    distance[source] = 0;
    for (std::size_t round = 0; round < graph.size(); ++round) {
        for (std::size_t from = 0; from < graph.size(); ++from) {
            if (distance[from] == rt::kUnreachable) continue;
            for (const auto& [to, weight] : graph[from]) {
                distance[to] = std::min(distance[to], distance[from] + weight);
            }
        }
    }
    return distance;
}

void reach(const Graph& graph, int vertex, std::set<int>& seen) {
    if (!seen.insert(vertex).second) return;
    for (const int to : graph[vertex]) reach(graph, to, seen);
}

bool find_partner(const Graph& graph, int left, std::vector<int>& left_of, std::set<int>& seen) {
    for (const int right : graph[left]) {
        if (!seen.insert(right).second) continue;
        if (left_of[right] == -1 || find_partner(graph, left_of[right], left_of, seen)) {
            left_of[right] = left;
            return true;
        }
    }
    return false;
}

TEST(Dijkstra, MatchesBellmanFordAndReturnsRealPaths) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const int n = random.integer(1, 20);
        const long long heaviest = round % 2 == 0 ? 2 : 100'000'000'000'000'000;
        rt::WeightedGraph graph;
        for (const auto& targets : random_graph(random, n, n)) {
            graph.emplace_back();
            for (const int to : targets) graph.back().push_back({to, random.integer(0, heaviest)});
        }
        const int source = random.integer(0, n - 1);
        const rt::ShortestPaths paths = rt::dijkstra(graph, source);
        ASSERT_EQ(paths.distance, bellman_ford(graph, source));
        for (int target = 0; target < n; ++target) {
            const std::vector<int> path = paths.path_to(target);
            ASSERT_EQ(path.empty(), paths.distance[target] == rt::kUnreachable);
            if (path.empty()) continue;
            ASSERT_EQ(path.front(), source);
            ASSERT_EQ(path.back(), target);
            for (std::size_t i = 1; i < path.size(); ++i) {
                const long long step = paths.distance[path[i]] - paths.distance[path[i - 1]];
                const auto& edges = graph[path[i - 1]];
                ASSERT_TRUE(std::any_of(edges.begin(), edges.end(), [&](rt::WeightedEdge edge) {
                    return edge.to == path[i] && edge.weight == step;
                }));
            }
        }
    }
}

TEST(StrongComponents, MatchReachabilityInTopologicalOrder) {
    Random random(2);
    for (int round = 0; round < 400; ++round) {
        const int n = round % 16;
        const Graph graph = random_graph(random, n, n);
        std::vector<int> index_of(n, -1);
        int index = 0;
        for (const auto& component : rt::strong_components(graph)) {
            ASSERT_FALSE(component.empty());
            for (const int vertex : component) {
                ASSERT_EQ(index_of[vertex], -1);
                index_of[vertex] = index;
            }
            ++index;
        }
        std::vector<std::set<int>> reached(n);
        for (int vertex = 0; vertex < n; ++vertex) reach(graph, vertex, reached[vertex]);
        for (int a = 0; a < n; ++a) {
            ASSERT_NE(index_of[a], -1);
            for (int b = 0; b < n; ++b) {
                ASSERT_EQ(index_of[a] == index_of[b],
                          reached[a].contains(b) && reached[b].contains(a));
            }
            for (const int to : graph[a]) ASSERT_LE(index_of[a], index_of[to]);
        }
    }
}

TEST(StrongComponents, FollowALongCycle) {
    Graph graph(kDeep);
    for (int vertex = 0; vertex < kDeep; ++vertex) graph[vertex] = {(vertex + 1) % kDeep};
    EXPECT_EQ(rt::strong_components(graph).size(), 1U);
}

TEST(LowestCommonAncestor, MatchesClimbingUnderAnyNumbering) {
    Random random(3);
    for (int round = 0; round < 90; ++round) {
        const int n = 1 + round % 30;
        const auto name = random.permutation(n);
        std::vector<int> parent(n, -1);
        for (int i = 1; i < n; ++i) parent[name[i]] = name[i - random.any_magnitude(1, i)];
        const rt::LowestCommonAncestor tree(parent);
        for (int one = 0; one < n; ++one) {
            std::set<int> ancestors;
            for (int above = one; above != -1; above = parent[above]) ancestors.insert(above);
            for (int other = 0; other < n; ++other) {
                int expected = other;
                while (!ancestors.contains(expected)) expected = parent[expected];
                ASSERT_EQ(tree.query(one, other), expected);
            }
        }
    }
}

TEST(LowestCommonAncestor, FollowsALongPath) {
    std::vector<int> parent(kDeep);
    std::iota(parent.begin(), parent.end(), -1);
    EXPECT_EQ(rt::LowestCommonAncestor(parent).query(kDeep - 1, 12'345), 12'345);
}

TEST(BipartiteMatching, IsAMatchingAsLargeAsKuhns) {
    Random random(4);
    EXPECT_TRUE(rt::bipartite_matching(Graph(3), 0).empty());
    for (int round = 0; round < 600; ++round) {
        const int left_count = round % 40;
        const int right_count = random.integer(1, 40);
        const Graph graph = random_graph(random, left_count, right_count);
        std::vector<int> left_of(right_count, -1);
        int expected = 0;
        for (int left = 0; left < left_count; ++left) {
            std::set<int> seen;
            expected += find_partner(graph, left, left_of, seen);
        }
        std::set<int> lefts;
        std::set<int> rights;
        for (const auto& [left, right] : rt::bipartite_matching(graph, right_count)) {
            ASSERT_GT(std::count(graph[left].begin(), graph[left].end(), right), 0);
            ASSERT_TRUE(lefts.insert(left).second && rights.insert(right).second);
        }
        ASSERT_EQ(std::ssize(lefts), expected);
    }
}

TEST(BipartiteMatching, FollowsALongAugmentingPath) {
    Graph graph(kDeep);
    for (int left = 0; left + 1 < kDeep; ++left) graph[left] = {left + 1, left};
    graph.back() = {kDeep - 1};
    EXPECT_EQ(std::ssize(rt::bipartite_matching(graph, kDeep)), kDeep);
}

}  // namespace

#include "low_link.hpp"

#include "adjacency.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace low_link_test {

bool splits(const support::Lists& graph, int vertex) {
    support::Lists without = graph;
    without[vertex].clear();
    for (const int one : graph[vertex]) {
        if (one == vertex) continue;
        const std::vector<int> reached = support::reachable(without, one);
        for (const int other : graph[vertex]) {
            if (!support::holds(reached, other)) return true;
        }
    }
    return false;
}

TEST(LowLink, MatchesRemovingEachEdgeAndVertex) {
    support::Random random(1);
    for (int round = 0; round < 250; ++round) {
        const int n = round % 10;
        const auto edges = support::random_edges(random, n, 3 * n / 2);
        const support::Lists graph = support::undirected_lists(n, edges);
        const rt::LowLink links = rt::low_link(graph);
        support::EdgeList bridges;
        for (std::size_t i = 0; i < edges.size(); ++i) {
            auto rest = edges;
            rest.erase(rest.begin() + i);
            const auto [a, b] = edges[i];
            if (support::holds(support::reachable(support::undirected_lists(n, rest), a), b))
                continue;
            bridges.push_back(links.parent[b] == a ? std::pair(a, b) : std::pair(b, a));
        }
        ASSERT_TRUE(std::is_permutation(bridges.begin(), bridges.end(), links.bridges.begin(),
                                        links.bridges.end()));
        std::vector<int> cut_vertices, size(n);
        for (int vertex = 0; vertex < n; ++vertex) {
            if (splits(graph, vertex)) cut_vertices.push_back(vertex);
            for (const int above : support::climb(links.parent, vertex)) ++size[above];
        }
        ASSERT_EQ(links.cut_vertices, cut_vertices);
        for (int v = 0; v < n; ++v) ASSERT_EQ(links.end[v] - links.begin[v], size[v]);
    }
}

TEST(LowLink, FollowsALongPath) {
    constexpr int kCount = support::kTooDeepToRecurse;
    const auto links = rt::low_link(rt::undirected_graph(kCount, support::path_edges(kCount)));
    EXPECT_EQ(links.bridges.size(), kCount - 1U);
}

TEST(LowLinkDeathTest, RefusesBadEdges) {
    EXPECT_ASSERTS(rt::low_link({{1}, {2}}));
    EXPECT_ASSERTS(rt::low_link({{1}, {}}));
}

}  // namespace low_link_test

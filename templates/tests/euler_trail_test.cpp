#include "euler_trail.hpp"

#include "graph_support.hpp"
#include "support.hpp"

namespace euler_trail_test {

bool can_finish(const support::EdgeList& edges, bool directed, int vertex, unsigned used) {
    if (used + 1 == 1U << edges.size()) return true;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto [from, to] = edges[i];
        if ((used >> i & 1) != 0 || (from != vertex && (directed || to != vertex))) continue;
        if (can_finish(edges, directed, from + to - vertex, used | 1U << i)) return true;
    }
    return false;
}

TEST(EulerTrail, Example) {
    const auto trail = rt::euler_trail(3, {{1, 2}, {0, 1}, {1, 1}}, rt::EdgeKind::kDirected);
    ASSERT_TRUE(trail);
    EXPECT_EQ(trail->vertices, (std::vector<int>{0, 1, 1, 2}));
}

TEST(EulerTrail, MatchesTryingEveryWalk) {
    support::Random random(1);
    for (int round = 0; round < 1500; ++round) {
        const int n = 1 + round % 5, start = random.integer(-1, n - 1);
        const bool directed = round % 2 == 0;
        const auto edges = support::random_edges(random, n, 6);
        bool possible = false;
        for (int v = 0; v < n; ++v)
            possible |= (start == -1 || start == v) && can_finish(edges, directed, v, 0);
        const auto trail = rt::euler_trail(
            n, edges, directed ? rt::EdgeKind::kDirected : rt::EdgeKind::kUndirected, start);
        ASSERT_EQ(trail.has_value(), possible);
        if (!possible) continue;
        ASSERT_TRUE(start == -1 || trail->vertices[0] == start);
        ASSERT_EQ(trail->vertices.size(), edges.size() + 1);
        for (std::size_t i = 0; i < edges.size(); ++i) {
            ASSERT_TRUE(support::holds(trail->edges, static_cast<int>(i)));
            const int a = trail->vertices[i], b = trail->vertices[i + 1];
            const auto edge = edges[trail->edges[i]];
            ASSERT_TRUE(edge == std::pair(a, b) || (!directed && edge == std::pair(b, a)));
        }
    }
}

TEST(EulerTrail, TellsCircuitsFromLongPaths) {
    constexpr int kCount = support::kTooDeepToRecurse;
    EXPECT_FALSE(rt::euler_trail(kCount, support::path_edges(kCount), rt::EdgeKind::kDirected)
                     .value()
                     .is_circuit());
    EXPECT_TRUE(
        rt::euler_trail(3, {{1, 2}, {1, 2}}, rt::EdgeKind::kUndirected).value().is_circuit());
}

TEST(EulerTrailDeathTest, RefusesVerticesOutOfRange) {
    EXPECT_ASSERTS(rt::euler_trail(2, {{0, 2}}, rt::EdgeKind::kDirected));
    EXPECT_ASSERTS(rt::euler_trail(2, {}, rt::EdgeKind::kDirected, 2));
}

}  // namespace euler_trail_test

#include "heavy_light.hpp"

#include "adjacency.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace heavy_light_test {

TEST(HeavyLight, MatchesClimbing) {
    support::Random random(1);
    for (int round = 0; round < 120; ++round) {
        const int n = 1 + round % 40;
        const support::RandomTree tree(random, n);
        const rt::HeavyLight layout(rt::undirected_graph(n, tree.edges), tree.root);
        for (int query = 0; query < 8; ++query) {
            const int one = random.integer(0, n - 1), other = random.integer(0, n - 1);
            const int top = support::meeting_point(tree.parent, one, other);
            ASSERT_EQ(layout.lowest_common_ancestor(one, other), top);
            std::vector<int> left(n);  // visits that each place still awaits
            const auto visit = [&](int begin, int end) {
                EXPECT_LT(begin, end);
                while (begin < end) --left[begin++];
            };
            for (const int end : {one, other}) {
                for (int v = end; v != top; v = tree.parent[v]) left[layout.place(v)] += 2;
            }
            ++left[layout.place(top)];
            layout.for_path_edges(one, other, visit);
            layout.for_path_vertices(one, other, visit);
            ASSERT_EQ(left, std::vector<int>(n));
        }
        const int top = random.integer(0, n - 1);
        const auto [begin, end] = layout.subtree(top);
        for (int v = 0; v < n; ++v) {
            ASSERT_EQ(begin <= layout.place(v) && layout.place(v) < end,
                      support::holds(support::climb(tree.parent, v), top));
        }
    }
}

TEST(HeavyLight, KeepsTheSpineOfACaterpillarInOneRange) {
    constexpr int kSpine = 1000;
    support::Random random(2);
    auto edges = support::path_edges(kSpine);
    for (int v = 0; v < kSpine; ++v) edges.emplace_back(v, kSpine + v);
    random.shuffle(edges);
    support::EdgeList ranges;
    rt::HeavyLight(rt::directed_graph(2 * kSpine, edges))
        .for_path_edges(0, kSpine - 1,
                        [&](int begin, int end) { ranges.emplace_back(begin, end); });
    EXPECT_EQ(ranges, (support::EdgeList{{1, kSpine}}));
}

TEST(HeavyLightDeathTest, RefusesAForestAndUnknownVertices) {
    EXPECT_ASSERTS(rt::HeavyLight(rt::undirected_graph(2, {})));
    EXPECT_ASSERTS(rt::HeavyLight(rt::undirected_graph(1, {})).lowest_common_ancestor(0, 1));
}

}  // namespace heavy_light_test

#include "euler_tour.hpp"

#include "adjacency.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace euler_tour_test {

TEST(EulerTour, MatchesClimbing) {
    support::Random random(1);
    for (int round = 0; round < 100; ++round) {
        const int n = 1 + round % 20;
        const support::RandomTree tree(random, n);
        const auto tour = rt::euler_tour(rt::undirected_graph(n, tree.edges), tree.root);
        ASSERT_EQ(tour.parent, tree.parent);
        std::vector<int> size(n);
        for (int vertex = 0; vertex < n; ++vertex) {
            const std::vector<int> above = support::climb(tree.parent, vertex);
            ASSERT_EQ(tour.depth[vertex] + 1U, above.size());
            ASSERT_EQ(tour.preorder[tour.begin[vertex]], vertex);
            for (int v = 0; v < n; ++v)
                ASSERT_EQ(tour.is_ancestor(v, vertex), support::holds(above, v));
            for (const int v : above) ++size[v];
        }
        for (int v = 0; v < n; ++v) ASSERT_EQ(tour.subtree_size(v), size[v]);
    }
}

TEST(EulerTour, TakesListsOfChildrenInOrderAndALongPath) {
    EXPECT_EQ(rt::euler_tour({{2, 1}, {}, {3}, {}}).preorder, (std::vector{0, 2, 3, 1}));
    constexpr int kCount = support::kTooDeepToRecurse;
    EXPECT_EQ(rt::euler_tour(rt::directed_graph(kCount, support::path_edges(kCount))).depth.back(),
              kCount - 1);
}

TEST(EulerTourDeathTest, RefusesWhatIsNoTree) {
    EXPECT_ASSERTS(rt::euler_tour({{1, 2}, {0, 2}, {0, 1}}));
    EXPECT_ASSERTS(rt::euler_tour({{1}, {0}, {}}));
    EXPECT_ASSERTS(rt::euler_tour({{1}, {0}}, 2));
}

}  // namespace euler_tour_test

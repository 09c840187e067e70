#include "centroid_decomposition.hpp"

#include "adjacency.hpp"
#include "graph_support.hpp"
#include "support.hpp"

namespace centroid_decomposition_test {

TEST(CentroidDecomposition, HalvesEachPieceAndListsItsBranches) {
    support::Random random(1);
    for (int round = 0; round < 90; ++round) {
        const int n = 1 + round % 30;
        const auto edges = support::RandomTree(random, n).edges;
        const auto tree = rt::undirected_graph(n, edges);
        const auto parts = rt::centroid_decomposition(tree);
        ASSERT_EQ(parts.order.size(), tree.size());
        support::Lists left = support::undirected_lists(n, edges);
        std::vector<int> last_centroid(n, -1);
        for (const int centroid : parts.order) {
            ASSERT_EQ(parts.parent[centroid], last_centroid[centroid]);
            ASSERT_EQ(parts.level[centroid] + 1U, support::climb(parts.parent, centroid).size());
            const std::size_t size = support::reachable(left, centroid).size();
            for (const int neighbour : tree[centroid]) {
                const auto members = parts.branch(tree, centroid, neighbour);
                ASSERT_EQ(members.empty(), !support::holds(left[centroid], neighbour));
                if (members.empty()) continue;
                auto& links = left[neighbour];
                links.erase(std::find(links.begin(), links.end(), centroid));
                std::vector<int> vertices, distance_of(n);
                for (const auto& [vertex, from, distance] : members) {
                    vertices.push_back(vertex);
                    ASSERT_TRUE(support::holds(left[from], vertex));
                    ASSERT_EQ(distance, distance_of[from] + 1);
                    distance_of[vertex] = distance;
                    last_centroid[vertex] = centroid;
                }
                ASSERT_EQ(vertices, support::reachable(left, neighbour));
                ASSERT_LE(members.size(), size / 2);
            }
        }
    }
}

TEST(CentroidDecompositionDeathTest, RefusesWhatIsNoUndirectedTree) {
    EXPECT_ASSERTS(rt::centroid_decomposition(rt::undirected_graph(2, {})));
    EXPECT_ASSERTS(rt::centroid_decomposition(rt::directed_graph(3, {{0, 1}, {1, 2}})));
}

}  // namespace centroid_decomposition_test

// Tests of relabelling.hpp.
#include "relabelling.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace relabelling_test {

using namespace toolkit;

TEST(Relabelling, KeepsTheGraphAndTheFixedVertices) {
    Random random(1);
    for (const auto hide : {scramble_keeping_root, scramble_keeping_ends}) {
        for (const long long n : {1, 2, 3, 30}) {
            Edges original = random_edges(random, n, 20);
            draw_weights(random, original, 1, 9);
            Edges edges = original;
            const Integers name = hide(random, edges, n);
            EXPECT_TRUE(std::ranges::is_permutation(name, random.permutation(n)));
            EXPECT_EQ(name.front(), 0);
            EXPECT_TRUE(hide != scramble_keeping_ends || name.back() == n - 1);
            EXPECT_TRUE(n < 30 || !std::ranges::is_sorted(name));
            for (Edge& edge : original) edge = {name[edge.from], name[edge.to], edge.weight};
            EXPECT_NE(edges, original);
            EXPECT_TRUE(std::ranges::is_permutation(edges, original));
        }
    }
}

TEST(Relabelling, FlipsAboutHalfOfTheEdges) {
    Random random(2);
    Edges edges(100, {0, 1, 7});
    flip_at_random(random, edges);
    const long long flipped = std::ranges::count(edges, Edge{1, 0, 7});
    EXPECT_TRUE(30 < flipped && flipped < 70);
    EXPECT_EQ(std::ranges::count(edges, Edge{0, 1, 7}), 100 - flipped);
}

}  // namespace relabelling_test

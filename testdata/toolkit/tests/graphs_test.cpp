// Tests of graphs.hpp.
#include "graphs.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

namespace graphs_test {

using namespace toolkit;

TEST(Graphs, SimpleEdgesStopAtTheCompleteGraph) {
    Random random(1);
    EXPECT_EQ(simple_edges(random, 5, 7).size(), 7U);
    const EdgeIndex complete(simple_edges(random, 5, 100));
    EXPECT_FALSE(complete.has_repeats());
    for (int from = 0; from <= 5; ++from) {
        for (int to = 0; to <= 5; ++to) {
            EXPECT_EQ(complete.find(from, to) != nullptr, from != to && from < 5 && to < 5);
        }
    }
}

TEST(Graphs, TreesAreConnectedAndNeedEveryEdge) {
    Random random(2);
    EXPECT_TRUE(is_connected(1, tree_edges(random, 1, 1)));
    for (const long long reach : {1, 3, 50}) {
        Edges edges = tree_edges(random, 50, reach);
        for (const Edge& edge : edges) {
            EXPECT_TRUE(edge.from < edge.to && edge.to - edge.from <= reach);
        }
        EXPECT_TRUE(is_connected(50, edges));
        edges[20] = edges[21];
        EXPECT_FALSE(is_connected(50, edges));
    }
}

TEST(Graphs, ScramblingKeepsTheGraph) {
    Random random(3);
    Edges original = random_edges(random, 6, 30);
    draw_weights(random, original, 1, 9);
    Edges edges = original;
    const Integers name = scramble(random, edges, 6);
    for (Edge& edge : original) edge = {name[edge.from], name[edge.to], edge.weight};
    EXPECT_NE(edges, original);
    EXPECT_TRUE(std::ranges::is_permutation(edges, original));
}

TEST(Graphs, ARepeatHasTheSameDirectionAndAnyWeight) {
    EXPECT_FALSE(EdgeIndex(Edges{{0, 1, 5}, {1, 0, 5}}).has_repeats());
    EXPECT_TRUE(EdgeIndex(Edges{{0, 1, 5}, {1, 0, 5}, {0, 1, 6}}).has_repeats());
}

TEST(Graphs, ReadingChecksEndsAndWeights) {
    const auto read = [](const char* text, bool weighted) {
        std::stringbuf buffer(text);
        Reader in(buffer, Spacing::strict);
        return weighted ? read_weighted_edges(in, 1, 2, 9) : read_edges(in, 1, 2, 3);
    };
    EXPECT_EQ(read("1 2\n", false), (Edges{{1, 2}}));
    EXPECT_EQ(read("1 0 9\n", true), (Edges{{1, 0, 9}}));
    for (const char* text : {"2 0\n", "0 3\n", "0 0 0\n"})
        EXPECT_THROW(read(text, false), ReadError);
    for (const char* text : {"0 2 0\n", "0 1 10\n", "0 1 -1\n"}) {
        EXPECT_THROW(read(text, true), ReadError);
    }
}

}  // namespace graphs_test

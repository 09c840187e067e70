// Tests of spanning_weights.hpp.
#include "spanning_weights.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace spanning_weights_test {

using namespace toolkit;

TEST(SpanningWeights, MakersGiveLegalGraphs) {
    Random random(1);
    for (const auto make : {spanning_random, spanning_ties, spanning_path, spanning_star}) {
        for (long long size = 1; size <= 20; ++size) {
            const Network graph = make(random, size);
            EXPECT_TRUE(is_connected(graph.n, graph.edges));
            EXPECT_TRUE(is_simple_undirected(graph.edges));
            for (const Edge& edge : graph.edges) {
                EXPECT_TRUE(1 <= edge.weight && edge.weight <= kHeaviestEdge);
            }
        }
    }
}

TEST(SpanningWeights, NoOtherEdgeBeatsTheGivenTree) {
    Random random(2);
    const Edges edges = spanning_path(random, 50).edges;
    for (long long i = 0; i < std::ssize(edges); ++i) {
        EXPECT_TRUE(i < 49 ? edges[i].weight < kHeaviestEdge
                           : edges[i].weight >= kHeaviestEdge - 1);
    }
}

TEST(SpanningWeights, ReaderRejectsRepeatsAndSeparateParts) {
    const auto read = [](const char* text, long long m, long long n) {
        std::stringbuf buffer(text);
        Reader in(buffer, Spacing::strict);
        read_spanning_edges(in, m, n);
    };
    EXPECT_NO_THROW(read("1 2 5\n", 1, 2));
    EXPECT_THROW(read("1 2 5\n", 1, 3), ReadError);
    EXPECT_THROW(read("1 2 5\n2 1 5\n", 2, 2), ReadError);
}

}  // namespace spanning_weights_test

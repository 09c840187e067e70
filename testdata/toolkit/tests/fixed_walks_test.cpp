#include "fixed_walks.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace fixed_walks_test {

using namespace toolkit;

void read_text(const std::string& text, Steps steps) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    read_fixed_walks(in, steps);
    in.end();
}

TEST(FixedWalks, EveryMakerStaysWithinTheLimits) {
    Random random(1);
    for (const auto make : {short_walks, dense_walks, ring_walks, sparse_walks, no_walks}) {
        for (const long long n : {2, 3, 4, 7, 100}) {
            const auto [edges, k] = make(random, n);
            EXPECT_TRUE(1 <= k && k <= kLongestWalk);
            EXPECT_TRUE(!edges.empty() && std::ssize(edges) <= n * (n - 1));
            for (const Edge& edge : edges) {
                EXPECT_TRUE(std::min(edge.from, edge.to) >= 0 && std::max(edge.from, edge.to) < n);
            }
        }
    }
}

TEST(FixedWalks, TheWalkRoundTheRingEndsAtTheLastVertex) {
    Random random(2);
    for (long long n = 2; n <= 100; ++n) EXPECT_EQ(ring_walks(random, n).k % n, n - 1);
}

TEST(FixedWalks, ParityRulesOutEveryWalk) {
    Random random(3);
    for (long long n = 2; n <= 9; ++n) {
        const auto [edges, k] = no_walks(random, n);
        for (const Edge& edge : edges) EXPECT_NE(edge.from % 2, edge.to % 2);
        EXPECT_NE(k % 2, (n - 1) % 2);
    }
}

TEST(FixedWalks, TheReaderTakesLoopsAndRepeatsButNotTooManyEdges) {
    EXPECT_NO_THROW(read_text("2 2 5\n1 1\n1 1\n", Steps::plain));
    EXPECT_NO_THROW(read_text("2 1 5\n1 2 1000000000\n", Steps::weighted));
    EXPECT_THROW(read_text("2 3 5\n1 2\n1 2\n1 2\n", Steps::plain), ReadError);
    EXPECT_THROW(read_text("2 1 5\n1 2 0\n", Steps::weighted), ReadError);
}

}  // namespace fixed_walks_test

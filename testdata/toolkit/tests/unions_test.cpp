// Tests of unions.hpp: how deep each order makes the trees of its victim.
#include "unions.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "graph_checks.hpp"

namespace unions_test {

using namespace toolkit;

enum class Hang { first, second, smaller };

struct Cost {
    long long steps = 0;  // of all searches while joining
    long long depth = 0;  // at the end
};

// Union-find without path compression.
Cost join_all(const Edges& edges, Hang rule) {
    const long long n = std::ssize(edges) + 1;
    Integers parent(n, -1), size(n, 1), height(n);
    Cost cost;
    for (auto [lower, upper, weight] : edges) {
        for (; parent[lower] != -1; ++cost.steps) lower = parent[lower];
        for (; parent[upper] != -1; ++cost.steps) upper = parent[upper];
        if (rule == Hang::second || (rule == Hang::smaller && size[lower] >= size[upper])) {
            std::swap(lower, upper);
        }
        parent[lower] = upper;
        size[upper] += size[lower];
        cost.depth = height[upper] = std::max(height[upper], height[lower] + 1);
    }
    return cost;
}

TEST(Unions, JoinEverythingAtEverySize) {
    Random random(1);
    for (long long n = 1; n <= 40; ++n) {
        EXPECT_TRUE(is_tree(n, deepening_unions(random, n)));
        EXPECT_TRUE(is_tree(n, uncompressed_chain_unions(n)));
        EXPECT_TRUE(is_tree(n, tournament_unions(n)));
    }
}

TEST(Unions, EachOrderDeepensItsVictim) {
    Random random(2);
    for (const long long n : {128, 512}) {
        const Edges deepening = deepening_unions(random, n);
        EXPECT_GT(join_all(deepening, Hang::first).steps, n * n / 6);
        EXPECT_GT(join_all(deepening, Hang::second).steps, n * n / 6);
        EXPECT_LT(join_all(deepening, Hang::smaller).steps, n);
        const Cost chain = join_all(uncompressed_chain_unions(n), Hang::first);
        EXPECT_EQ(chain.steps, 0);  // so there was nothing to compress
        EXPECT_EQ(chain.depth, n - 1);
        EXPECT_EQ(1LL << join_all(tournament_unions(n), Hang::smaller).depth, n);
    }
}

}  // namespace unions_test

// Tests of trees.hpp: each shape is a tree, and makes its victim take many steps.
#include "trees.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "graph_checks.hpp"

namespace trees_test {

using namespace toolkit;

enum class Heavy { none, first, last, deepest, largest };

// For each vertex, the edges above it that are light under the rule. With none, its depth.
Integers light_edges(const Edges& tree, Heavy rule) {
    const long long n = std::ssize(tree) + 1;
    Integers size(n, 1), height(n), heavy(n, -1), light(n);
    for (long long child = n - 1; child > 0; --child) {
        const long long parent = tree[child - 1].from;
        const long long rival = heavy[parent];
        if (rival == -1 || rule == Heavy::first ||
            (rule == Heavy::deepest && height[child] >= height[rival]) ||
            (rule == Heavy::largest && size[child] >= size[rival])) {
            heavy[parent] = child;
        }
        size[parent] += size[child];
        height[parent] = std::max(height[parent], height[child] + 1);
    }
    for (const Edge& edge : tree) {
        light[edge.to] = light[edge.from] + (rule == Heavy::none || heavy[edge.from] != edge.to);
    }
    return light;
}

long long most_jumps(const Edges& tree, Heavy rule) {
    return std::ranges::max(light_edges(tree, rule));
}

TEST(Trees, EveryShapeHasSmallerParentsAtEverySize) {
    Random random(1);
    for (long long n = 1; n <= 40; ++n) {
        for (const Edges& tree :
             {path_tree(n), star_tree(n), caterpillar_tree(random, n), broom_tree(n),
              binary_tree(n), spider_tree(n, 3), staircase_tree(n), any_tree(random, n)}) {
            ASSERT_EQ(std::ssize(tree), n - 1);
            for (long long child = 1; child < n; ++child) {
                const Edge& edge = tree[child - 1];
                ASSERT_TRUE(edge.to == child && 0 <= edge.from && edge.from < child);
            }
        }
    }
}

TEST(Trees, ClimbsAndNeighbourListsGrowWithTheTree) {
    for (const long long n : {100, 400}) {
        EXPECT_EQ(most_jumps(path_tree(n), Heavy::none), n - 1);
        EXPECT_EQ(std::ssize(successors(n, star_tree(n))[0]), n - 1);
        EXPECT_EQ(std::ranges::count(light_edges(spider_tree(n, 3), Heavy::none), n / 3), 3);
        EXPECT_EQ(std::ranges::count(light_edges(broom_tree(n), Heavy::none), n / 2 + 1),
                  n / 2 - 1);
    }
}

TEST(Trees, OnlyTheLargestChildMakesAGoodHeavyOne) {
    Random random(2);
    for (const long long side : {16, 32}) {
        const long long n = side * side;
        const Edges caterpillar = caterpillar_tree(random, n);
        EXPECT_GT(most_jumps(caterpillar, Heavy::first), n / 5);
        EXPECT_GT(most_jumps(caterpillar, Heavy::last), n / 5);
        EXPECT_LE(most_jumps(caterpillar, Heavy::largest), 1);
        EXPECT_EQ(most_jumps(staircase_tree(n), Heavy::deepest), side - 1);
        EXPECT_LE(most_jumps(staircase_tree(n), Heavy::largest), 3);
        EXPECT_EQ(2LL << most_jumps(binary_tree(n - 1), Heavy::largest), n);
    }
}

}  // namespace trees_test

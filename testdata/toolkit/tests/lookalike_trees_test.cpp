// Tests of lookalike_trees.hpp: the changes leave trees, and the Thue-Morse pair collides.
#include "lookalike_trees.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace lookalike_trees_test {

using namespace toolkit;

// The bracket string, with shorter subtrees first.
std::string brackets_of(const Edges& tree) {
    std::vector<std::vector<std::string>> below(tree_size(tree));
    for (long long vertex = std::ssize(tree);; --vertex) {
        std::ranges::sort(below[vertex], {}, [](const std::string& text) { return text.size(); });
        std::string text = "(";
        for (const std::string& part : below[vertex]) text += part;
        text += ')';
        if (vertex == 0) return text;
        below[tree[vertex - 1].from].push_back(std::move(text));
    }
}

TEST(LookalikeTrees, StayTrees) {
    Random random(1);
    for (long long n = 2; n <= 60; ++n) {
        EXPECT_TRUE(is_tree(n, thue_morse_tree(n, n % 2 == 0)));
        for (int round = 0; round < 20; ++round) {
            EXPECT_TRUE(is_tree(n, with_any_tree_change(random, any_tree(random, n))));
        }
    }
}

TEST(LookalikeTrees, CollideUnderOverflow) {
    const std::string one = brackets_of(thue_morse_tree(4103, false));
    const std::string other = brackets_of(thue_morse_tree(4103, true));
    ASSERT_EQ(one.size(), other.size());
    EXPECT_NE(one, other);
    for (const std::uint64_t base : {31, 131, 1'000'003}) {
        std::uint64_t difference = 0;
        for (std::size_t i = 0; i < one.size(); ++i) {
            difference = difference * base + one[i] - other[i];
        }
        EXPECT_EQ(difference, 0U);
    }
}

}  // namespace lookalike_trees_test

#include "segment_tree.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "sequence_support.hpp"
#include "support.hpp"

namespace segment_tree_test {

TEST(SegmentTree, MatchesAString) {
    support::Random random(1);
    for (int n = 0; n <= 35; ++n) {
        std::string text = support::random_text(random, n);
        rt::SegmentTree<support::Concatenation> tree(support::letters_of(text));
        ASSERT_EQ(tree.size(), n);
        for (int round = 0; round < 30; ++round) {
            const auto [begin, end] = random.range(n);
            ASSERT_EQ(tree.query(begin, end), text.substr(begin, end - begin));
            ASSERT_EQ(tree.all(), text);
            support::expect_searches_find(tree, text, begin, end);
            if (begin == n) continue;
            ASSERT_EQ(tree.get(begin), text.substr(begin, 1));
            const std::string letter = support::random_letter(random);
            tree.set(begin, letter);
            text[begin] = letter[0];
        }
    }
}

// Integers take another path through set.
TEST(SegmentTree, KeepsTheOrderOfIntegers) {
    struct FirstPresent {
        using Value = int;
        static Value identity() { return -1; }
        static Value combine(Value left, Value right) { return left >= 0 ? left : right; }
    };
    support::Random random(2);
    rt::SegmentTree<FirstPresent> tree(37);
    std::vector<int> values(37, -1);
    for (int round = 0; round < 2000; ++round) {
        const auto [begin, end] = random.range(37);
        int first = begin;
        while (first < end && values[first] < 0) ++first;
        ASSERT_EQ(tree.query(begin, end), first < end ? values[first] : -1);
        const int index = random.integer(0, 36);
        values[index] = random.one_in(5) ? random.integer(0, 9) : -1;
        tree.set(index, values[index]);
    }
}

TEST(SegmentTreeDeathTest, RefusesBadArguments) {
    using Tree = rt::SegmentTree<support::Concatenation>;
    Tree tree(3);
    const auto always = [](const std::string&) { return true; };
    EXPECT_ASSERTS(Tree(-1));
    EXPECT_ASSERTS(tree.get(3));
    EXPECT_ASSERTS(tree.set(3, "a"));
    EXPECT_ASSERTS(tree.query(2, 1));
    EXPECT_ASSERTS(tree.max_right(4, always));
    EXPECT_ASSERTS(tree.min_left(4, always));
    EXPECT_ASSERTS(tree.max_right(0, [](const std::string& part) { return !part.empty(); }));
}

}  // namespace segment_tree_test

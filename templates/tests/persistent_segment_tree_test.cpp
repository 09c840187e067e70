#include "persistent_segment_tree.hpp"

#include <climits>
#include <string>
#include <vector>

#include "sequence_support.hpp"
#include "support.hpp"

namespace persistent_segment_tree_test {

TEST(PersistentSegmentTree, Example) {
    struct Sum {
        using Value = int;
        static int identity() { return 0; }
        static int combine(int left, int right) { return left + right; }
    };
    rt::PersistentSegmentTree<Sum> tree(std::vector<int>{1, 2, 3});
    const int edited = tree.set(0, 1, 20);
    EXPECT_EQ(tree.query(edited, 0, 3), 24);
    EXPECT_EQ(tree.query(0, 0, 3), 6);
}

TEST(PersistentSegmentTree, MatchesACopyOfEveryVersion) {
    support::Random random(1);
    for (int n = 1; n <= 35; ++n) {
        std::vector<std::string> texts = {support::random_text(random, n)};
        rt::PersistentSegmentTree<support::Concatenation> tree(support::letters_of(texts[0]));
        for (int latest = 0; latest < 30; ++latest) {
            const int version = random.integer(0, latest);
            std::string text = texts[version];
            const auto [begin, end] = random.range(n);
            ASSERT_EQ(tree.query(version, begin, end), text.substr(begin, end - begin));
            const int index = random.integer(0, n - 1);
            ASSERT_EQ(tree.get(version, index), text.substr(index, 1));
            const std::string letter = support::random_letter(random);
            ASSERT_EQ(tree.set(version, index, letter), latest + 1);
            texts.push_back(text.replace(index, 1, letter));
        }
    }
}

TEST(PersistentSegmentTree, StartsEmptyOrHuge) {
    using Tree = rt::PersistentSegmentTree<support::Product>;
    EXPECT_EQ(Tree(std::vector<long long>{}).query(0, 0, 0), 1);
    Tree tree(INT_MAX);
    const int version = tree.set(tree.set(0, INT_MAX - 1, 5), 0, 3);
    EXPECT_EQ(tree.query(version, 0, tree.size()), 15);
    EXPECT_EQ(tree.query(version, 1, INT_MAX), 5);
    EXPECT_EQ(tree.query(0, 0, INT_MAX), 1);
}

TEST(PersistentSegmentTreeDeathTest, RefusesBadArguments) {
    rt::PersistentSegmentTree<support::Product> tree(3);
    EXPECT_ASSERTS(rt::PersistentSegmentTree<support::Product>(-1));
    EXPECT_ASSERTS(tree.get(1, 0));
    EXPECT_ASSERTS(tree.set(0, 3, 1));
    EXPECT_ASSERTS(tree.query(0, 2, 1));
}

}  // namespace persistent_segment_tree_test

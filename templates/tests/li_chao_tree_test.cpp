#include "li_chao_tree.hpp"

#include <algorithm>
#include <climits>
#include <optional>
#include <vector>

#include "support.hpp"

namespace li_chao_tree_test {

TEST(LiChaoTree, MatchesTheMinimumAtEveryPoint) {
    support::Random random(1);
    for (int width = 1; width <= 40; ++width) {
        const int low = random.integer(-40, 10);
        rt::LiChaoTree tree(low, low + width);
        std::vector<std::optional<long long>> least(width);
        for (int round = 0; round < 30; ++round) {
            const long long slope = random.integer(-9, 9);
            const long long intercept = random.integer(-50, 50) - 10 * round;
            std::pair<int, int> range = {0, width};
            if (random.one_in(3)) {
                tree.add_line(slope, intercept);
            } else {
                range = random.range(width);
                tree.add_segment(low + range.first, low + range.second, slope, intercept);
            }
            for (int i = range.first; i < range.second; ++i) {
                least[i] = std::min(least[i].value_or(LLONG_MAX), slope * (low + i) + intercept);
            }
            for (int i = 0; i < width; ++i) ASSERT_EQ(tree.minimum(low + i), least[i]);
        }
    }
}

TEST(LiChaoTree, EvaluatesASegmentOnlyWhereItIsDefined) {
    constexpr long long kFar = 4'000'000'000'000'000'000;
    rt::LiChaoTree tree(-kFar, kFar);
    EXPECT_FALSE(tree.minimum(0).has_value());
    tree.add_line(0, LLONG_MAX);
    EXPECT_EQ(tree.minimum(0), LLONG_MAX);
    tree.add_segment(-2, 3, kFar, 0);
    tree.add_line(-2, 0);
    EXPECT_EQ(tree.minimum(-2), -2 * kFar);
    EXPECT_EQ(tree.minimum(-3), 6);
    EXPECT_EQ(tree.minimum(kFar - 1), 2 - 2 * kFar);
}

TEST(LiChaoTreeDeathTest, RefusesBadArguments) {
    EXPECT_ASSERTS(rt::LiChaoTree(1, 1));
    EXPECT_ASSERTS(rt::LiChaoTree(0, 5).minimum(5));
    EXPECT_ASSERTS(rt::LiChaoTree(0, 5).add_segment(0, 6, 1, 1));
}

}  // namespace li_chao_tree_test

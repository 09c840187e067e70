#include "lowest_common_ancestor.hpp"

#include "graph_support.hpp"
#include "support.hpp"

namespace lowest_common_ancestor_test {

TEST(LowestCommonAncestor, MatchesClimbingUnderAnyNumbering) {
    support::Random random(3);
    for (int round = 0; round < 48; ++round) {
        const int n = 1 + round % 24;
        const std::vector<int> parent = support::RandomTree(random, n).parent;
        const rt::LowestCommonAncestor tree(parent);
        for (int one = 0; one < n; ++one) {
            for (int other = 0; other < n; ++other) {
                ASSERT_EQ(tree.query(one, other), support::meeting_point(parent, one, other));
            }
        }
    }
}

TEST(LowestCommonAncestor, FollowsALongPath) {
    std::vector<int> parent(support::kTooDeepToRecurse);
    std::iota(parent.begin(), parent.end(), -1);
    EXPECT_EQ(rt::LowestCommonAncestor(parent).query(support::kTooDeepToRecurse - 1, 12'345),
              12'345);
}

TEST(LowestCommonAncestorDeathTest, RefusesWhatIsNoTree) {
    EXPECT_ASSERTS(rt::LowestCommonAncestor({-1, -1, 0}));
    EXPECT_ASSERTS(rt::LowestCommonAncestor({-1, 2, 1}));
    EXPECT_ASSERTS(rt::LowestCommonAncestor({-1, 0, 0}).query(0, 3));
}

}  // namespace lowest_common_ancestor_test

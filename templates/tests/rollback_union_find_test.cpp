#include "rollback_union_find.hpp"

#include <algorithm>
#include <vector>

#include "support.hpp"

namespace rollback_union_find_test {

TEST(RollbackUnionFind, MatchesSavedLabellings) {
    support::Random random(1);
    for (int n = 1; n <= 30; ++n) {
        rt::RollbackUnionFind sets(n);
        std::vector<std::vector<int>> saved = {random.permutation(n)};
        for (int round = 0; round < 100; ++round) {
            if (random.one_in(15)) {
                const int earlier = random.integer(0, sets.checkpoint());
                sets.roll_back(earlier);
                saved.resize(earlier + 1);
            }
            std::vector<int> label = saved.back();
            const int one = random.integer(0, n - 1);
            const int other = random.integer(0, n - 1);
            const int kept = label[one];
            const int dropped = label[other];
            ASSERT_EQ(sets.size_of(one), std::count(label.begin(), label.end(), kept));
            ASSERT_EQ(sets.connected(one, other), kept == dropped);
            ASSERT_EQ(sets.unite(one, other), kept != dropped);
            std::replace(label.begin(), label.end(), dropped, kept);
            if (kept != dropped) saved.push_back(label);
            ASSERT_EQ(sets.set_count(), n + 1 - static_cast<int>(saved.size()));
        }
    }
}

TEST(RollbackUnionFind, HangsTheSmallerSetBelowTheLarger) {
    EXPECT_EQ(rt::RollbackUnionFind(0).set_count(), 0);
    rt::RollbackUnionFind sets(3);
    sets.unite(0, 1);
    sets.unite(2, 1);
    EXPECT_EQ(sets.find(2), 0);
}

TEST(RollbackUnionFindDeathTest, RefusesBadArguments) {
    EXPECT_ASSERTS(rt::RollbackUnionFind(-1));
    EXPECT_ASSERTS(rt::RollbackUnionFind(2).unite(0, 2));
    EXPECT_ASSERTS(rt::RollbackUnionFind(2).roll_back(1));
}

}  // namespace rollback_union_find_test

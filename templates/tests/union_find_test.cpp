#include "union_find.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "support.hpp"

namespace union_find_test {

TEST(UnionFind, MatchesRelabelling) {
    support::Random random(3);
    EXPECT_EQ(rt::UnionFind(0).set_count(), 0);
    for (int n = 1; n <= 40; ++n) {
        rt::UnionFind sets(n);
        std::vector<int> label = random.permutation(n);
        for (int round = 0; round < 2 * n; ++round) {
            const int one = random.integer(0, n - 1);
            const int other = random.integer(0, n - 1);
            const int kept = label[one];
            const int dropped = label[other];
            ASSERT_EQ(sets.connected(one, other), kept == dropped);
            ASSERT_EQ(sets.unite(one, other), kept != dropped);
            std::replace(label.begin(), label.end(), dropped, kept);
            ASSERT_EQ(sets.size_of(other), std::count(label.begin(), label.end(), kept));
            ASSERT_EQ(sets.set_count(), std::set(label.begin(), label.end()).size());
        }
    }
}

TEST(UnionFind, KeepsTheRootOfTheLargerSetOrElseOfTheFirst) {
    rt::UnionFind sets(65);
    for (int width = 1; width < 64; width *= 2) {
        for (int i = 0; i < 64; i += 2 * width) sets.unite(i, i + width);
    }
    sets.unite(64, 63);
    for (int i = 64; i >= 0; --i) ASSERT_EQ(sets.find(i), 0);
}

TEST(UnionFindDeathTest, RefusesBadArguments) {
    EXPECT_ASSERTS(rt::UnionFind(-1));
    EXPECT_ASSERTS(rt::UnionFind(2).find(-1));
    EXPECT_ASSERTS(rt::UnionFind(2).unite(0, 2));
}

}  // namespace union_find_test

#include "ancestors.hpp"

#include "support.hpp"

namespace ancestors_test {

TEST(Ancestors, MatchSteppingThroughForestsAndCycles) {
    support::Random random(1);
    for (int round = 0; round < 200; ++round) {
        const int n = round % 12, most = round % 2 == 0 ? n : random.integer(0, 40);
        const std::vector<int> parent = random.integers(n, -1, n - 1);
        const auto table = round % 2 == 0 ? rt::Ancestors(parent) : rt::Ancestors(parent, most);
        for (int vertex = 0; vertex < n; ++vertex) {
            for (int k = 0, above = vertex; k <= most; ++k) {
                ASSERT_EQ(table.kth(vertex, k), above);
                if (above != -1) above = parent[above];
            }
        }
    }
}

TEST(Ancestors, TakeTheLargestStepCount) {
    constexpr long long kMost = 9'223'372'036'854'775'807;
    EXPECT_EQ(rt::Ancestors({1, 2, 0}, kMost).kth(0, kMost), kMost % 3);
}

TEST(AncestorsDeathTest, RefuseWhatIsOutOfRange) {
    EXPECT_ASSERTS(rt::Ancestors({-1, 0, 3}));
    EXPECT_ASSERTS(rt::Ancestors({-1, 0, 1}).kth(3, 0));
    EXPECT_ASSERTS(rt::Ancestors({1, 2, 0}, 5).kth(0, 6));
}

}  // namespace ancestors_test

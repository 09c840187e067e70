#include "fenwick.hpp"

#include <climits>
#include <numeric>
#include <vector>

#include "support.hpp"

namespace fenwick_test {

TEST(Fenwick, SumsMatchAnArray) {
    support::Random random(1);
    for (const int n : {1, 2, 3, 7, 8, 9, 15, 16, 40, 63, 64, 65, 511, 512, 513}) {
        auto values = random.integers(n, -1'000'000'000'000LL, 1'000'000'000'000LL);
        rt::Fenwick tree(values);
        rt::Fenwick real(std::vector<double>(values.begin(), values.end()));
        ASSERT_EQ(tree.size(), n);
        for (int round = 0; round < 100; ++round) {
            const int index = random.integer(0, n - 1);
            const int amount = random.integer(-1000, 1000);
            tree.add(index, amount);
            real.add(index, amount);
            values[index] += amount;
            const auto [begin, end] = random.range(n);
            const long long sum =
                std::accumulate(values.begin() + begin, values.begin() + end, 0LL);
            ASSERT_EQ(tree.sum(begin, end), sum);
            ASSERT_EQ(real.sum(begin, end), static_cast<double>(sum));
            ASSERT_EQ(tree.sum(end, end), 0);
        }
        ASSERT_EQ(tree.prefix(n), std::accumulate(values.begin(), values.end(), 0LL));
    }
}

TEST(Fenwick, KthMatchesASortedList) {
    support::Random random(2);
    for (int n = 0; n <= 70; ++n) {
        rt::Fenwick<int> tree(n);
        std::vector<int> items;
        for (int index = 0; index < n; ++index) {
            const int copies = random.integer(0, 2);
            tree.add(index, copies);
            items.insert(items.end(), copies, index);
        }
        int rank = 0;
        for (const int item : items) ASSERT_EQ(tree.kth(rank++), item);
        ASSERT_EQ(tree.kth(tree.prefix(n)), n);
        ASSERT_EQ(tree.kth(INT_MAX), n);
    }
}

TEST(Fenwick, TakesBracedListsAndExtremeSums) {
    EXPECT_EQ(rt::Fenwick<int>({INT_MAX, -INT_MAX, INT_MAX}).sum(1, 2), -INT_MAX);
    EXPECT_EQ(rt::Fenwick(std::vector<int>{}).sum(0, 0), 0);
    rt::Fenwick tree(9);
    tree.add(8, LLONG_MAX);
    EXPECT_EQ(tree.prefix(9), LLONG_MAX);
}

TEST(FenwickDeathTest, RefusesBadArguments) {
    rt::Fenwick<int> tree(3);
    EXPECT_ASSERTS(rt::Fenwick<int>(-1));
    EXPECT_ASSERTS(tree.add(3, 1));
    EXPECT_ASSERTS(tree.prefix(4));
    EXPECT_ASSERTS(tree.sum(2, 1));
    EXPECT_ASSERTS(tree.kth(-1));
}

}  // namespace fenwick_test

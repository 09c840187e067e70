#include "fenwick_2d.hpp"

#include <vector>

#include "support.hpp"

namespace fenwick_2d_test {

TEST(Fenwick2D, Example) {
    rt::Fenwick2D<int> trees(4, 5);
    trees.add(0, 0, 1);
    trees.add(1, 2, 1);
    trees.add(3, 4, 1);
    EXPECT_EQ(trees.sum(1, 1, 4, 5), 2);  // without the first row and column
}

TEST(Fenwick2D, MatchesAGrid) {
    support::Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        const int rows = random.integer(1, 17);
        const int columns = random.integer(1, 17);
        rt::Fenwick2D tree(rows, columns);
        std::vector<long long> grid(rows * columns);
        for (int round = 0; round < 60; ++round) {
            const int cell = random.integer(0, rows * columns - 1);
            const long long amount = random.integer(-(1LL << 50), 1LL << 50);
            tree.add(cell / columns, cell % columns, amount);
            grid[cell] += amount;
            const auto [top, bottom] = random.range(rows);
            const auto [left, right] = random.range(columns);
            long long sum = 0;
            for (int i = top; i < bottom; ++i) {
                for (int j = left; j < right; ++j) sum += grid[i * columns + j];
            }
            ASSERT_EQ(tree.sum(top, left, bottom, right), sum);
        }
    }
}

TEST(Fenwick2D, AllowsAnEmptyGrid) {
    EXPECT_EQ(rt::Fenwick2D(0, 5).prefix(0, 5), 0);
    EXPECT_EQ(rt::Fenwick2D(5, 0).sum(1, 0, 5, 0), 0);
}

TEST(Fenwick2DDeathTest, RefusesBadArguments) {
    rt::Fenwick2D tree(2, 3);
    EXPECT_ASSERTS(rt::Fenwick2D(1, -1));
    EXPECT_ASSERTS(tree.add(0, 3, 1));
    EXPECT_ASSERTS(tree.prefix(3, 0));
    EXPECT_ASSERTS(tree.sum(0, 2, 1, 1));
}

}  // namespace fenwick_2d_test

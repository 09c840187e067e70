#include "sparse_table.hpp"

#include <algorithm>
#include <vector>

#include "support.hpp"

namespace sparse_table_test {

TEST(SparseTable, MatchesAScanOfEveryRange) {
    support::Random random(4);
    for (int n = 0; n <= 40; ++n) {
        const std::vector<int> values = random.integers(n, -30, 30);
        const rt::SparseTable least(values);
        const rt::SparseTable common(values, [](int a, int b) { return a & b; });
        for (int begin = 0; begin < n; ++begin) {
            int minimum = values[begin];
            int bits = values[begin];
            for (int end = begin + 1; end <= n; ++end) {
                minimum = std::min(minimum, values[end - 1]);
                bits &= values[end - 1];
                ASSERT_EQ(least.query(begin, end), minimum);
                ASSERT_EQ(common.query(begin, end), bits);
            }
        }
    }
}

TEST(SparseTableDeathTest, RefusesEmptyAndOutlyingRanges) {
    const rt::SparseTable<int> table({3, 1, 2});
    EXPECT_ASSERTS(table.query(1, 1));
    EXPECT_ASSERTS(table.query(-1, 1));
    EXPECT_ASSERTS(table.query(0, 4));
}

}  // namespace sparse_table_test

#include "assignment.hpp"

#include "support.hpp"

namespace assignment_test {

using Table = std::vector<std::vector<long long>>;

long long try_every_pairing(const Table& cost, int rows, int columns) {
    std::vector<int> partner(std::max(rows, columns));
    std::iota(partner.begin(), partner.end(), 0);
    long long best = std::numeric_limits<long long>::max();
    do {
        long long total = 0;
        for (int row = 0; row < rows; ++row)
            total += partner[row] < columns ? cost[row][partner[row]] : 0;
        best = std::min(best, total);
    } while (std::next_permutation(partner.begin(), partner.end()));
    return best;
}

TEST(Assignment, MatchesTryingEveryPairing) {
    support::Random random(1);
    for (int round = 0; round < 400; ++round) {
        const int rows = random.integer(1, 5), columns = random.integer(0, 5);
        const long long most =
            round % 3 == 0 ? std::numeric_limits<long long>::max() / 13 : round % 20;
        Table cost(rows);
        for (auto& row : cost) row = random.integers(columns, -most, most);
        const rt::Assignment found = rt::cheapest_assignment(cost);
        ASSERT_EQ(found.cost, try_every_pairing(cost, rows, columns));
        long long total = 0;
        int pairs = 0;
        for (int row = 0; row < rows; ++row) {
            if (found.column_of[row] == -1) continue;
            ASSERT_EQ(found.row_of[found.column_of[row]], row);
            total += cost[row][found.column_of[row]];
            ++pairs;
        }
        ASSERT_EQ(total, found.cost);
        ASSERT_EQ(pairs, std::min(rows, columns));
        ASSERT_EQ(std::count(found.row_of.begin(), found.row_of.end(), -1), columns - pairs);
    }
    EXPECT_EQ(rt::cheapest_assignment({}).cost, 0);
}

TEST(AssignmentDeathTest, RefusesRaggedRows) {
    EXPECT_ASSERTS(rt::cheapest_assignment({{1, 2}, {3}}));
}

}  // namespace assignment_test

#include "two_sat.hpp"

#include "graph_support.hpp"
#include "support.hpp"

namespace two_sat_test {

// A literal is 2 * variable + value.
bool satisfies(unsigned values, const support::EdgeList& clauses) {
    const auto is_true = [&](int literal) { return (values >> literal / 2 & 1) == (literal & 1U); };
    return std::all_of(clauses.begin(), clauses.end(), [&](auto clause) {
        return is_true(clause.first) || is_true(clause.second);
    });
}

TEST(TwoSat, MatchesTryingEveryValue) {
    support::Random random(1);
    for (int round = 0; round < 900; ++round) {
        const int n = round % 9;
        const auto clauses = support::random_edges(random, 2 * n, 4 * n);
        rt::TwoSat formula(n);
        for (const auto& [a, b] : clauses) formula.add_clause(a / 2, a % 2 == 1, b / 2, b % 2 == 1);
        bool possible = false;
        for (unsigned values = 0; values < 1U << n && !possible; ++values)
            possible = satisfies(values, clauses);
        const auto found = formula.solve();
        ASSERT_EQ(found.has_value(), possible);
        if (!possible) continue;
        unsigned values = 0;
        for (int i = 0; i < n; ++i) values |= found->at(i) ? 1U << i : 0;
        ASSERT_TRUE(satisfies(values, clauses));
    }
}

// Each early variable is tempted into one long chain that ends in a conflict. That uses up the
// spare steps, so the last variable's long but sound chain needs the budget to grow.
TEST(TwoSat, BacksOutOfLongChains) {
    constexpr int kLength = 300, kBad = kLength + 1, kGood = kBad + kLength, kAll = kGood + kLength;
    rt::TwoSat formula(kAll);
    for (int i = 0; i < kLength; ++i) {
        formula.add_clause(i, true, kBad, true);
        formula.add_clause(i, false, kAll - 1, true);
        formula.add_clause(kBad + i, false, kBad + std::min(i + 1, kLength - 1), i + 1 < kLength);
        if (i > 0) formula.add_clause(kGood + i - 1, false, kGood + i, true);
    }
    formula.add_clause(kLength, true, kBad, true);
    formula.add_clause(kLength, false, kGood, true);
    std::vector<bool> expected(kAll, true);
    std::fill_n(expected.begin() + kBad, kLength, false);
    EXPECT_EQ(formula.solve(), expected);
    formula.add_clause(kAll - 1, false, kAll - 1, false);
    EXPECT_FALSE(formula.solve());
}

TEST(TwoSatDeathTest, RefusesAnUnknownVariable) {
    EXPECT_ASSERTS(rt::TwoSat(2).add_clause(0, true, 2, true));
    EXPECT_ASSERTS(rt::TwoSat(-1));
}

}  // namespace two_sat_test

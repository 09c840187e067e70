#include "grundy.hpp"

#include <set>
#include <vector>

#include "support.hpp"

namespace grundy_test {

int naive_mex(const std::set<int>& values) {
    int value = 0;
    while (values.count(value) == 1) ++value;
    return value;
}

TEST(Mex, MatchesASet) {
    support::Random random(4);
    for (int round = 0; round < 500; ++round) {
        const auto values = random.integers(round % 12, -1, 6);
        ASSERT_EQ(rt::mex({values.begin(), values.end()}),
                  naive_mex({values.begin(), values.end()}));
    }
}

TEST(Grundy, MatchesTheDefinitionOnRandomGames) {
    support::Random random(5);
    for (int count = 0; count < 80; count += 1 + count / 8) {
        std::vector<int> expected;
        const auto values = rt::grundy_values(count, [&](int position, auto move_to) {
            std::set<int> options;
            for (int moves = random.integer(0, 2 * position); moves > 0; --moves) {
                const int one = random.integer(0, position - 1);
                const int other = random.integer(0, position - 1);
                if (random.one_in(2)) {
                    move_to(one);
                    options.insert(expected[one]);
                } else {
                    move_to(one, other);
                    options.insert(expected[one] ^ expected[other]);
                }
            }
            expected.push_back(naive_mex(options));
        });
        ASSERT_EQ(values, expected);
    }
}

TEST(Grundy, KnowsNimAndGrundysGame) {
    const auto take = [](int heap, auto move_to) {
        for (int left = 0; left < heap; ++left) move_to(left);
    };
    const auto split = [](int heap, auto move_to) {
        for (int part = 1; 2 * part < heap; ++part) move_to(part, heap - part);
    };
    EXPECT_EQ(rt::grundy_values(6, take), (std::vector{0, 1, 2, 3, 4, 5}));
    EXPECT_EQ(rt::grundy_values(14, split),
              (std::vector{0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3}));
}

TEST(GrundyDeathTest, RefusesAMoveThatLeadsNoLower) {
    const auto stay = [](int position, auto move_to) { move_to(position); };
    EXPECT_ASSERTS(rt::grundy_values(1, stay));
    EXPECT_ASSERTS(rt::grundy_values(-1, stay));
}

}  // namespace grundy_test

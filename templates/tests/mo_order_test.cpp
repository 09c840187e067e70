#include "mo_order.hpp"

#include <utility>
#include <vector>

#include "support.hpp"

namespace mo_order_test {

using Ranges = std::vector<std::pair<int, int>>;

TEST(MoOrder, Example) {
    const std::vector<int> colours = {1, 2, 1, 3, 2};
    std::vector<int> in_window(4), answers(3);
    int distinct = 0;
    rt::mo_sweep(
        {{0, 3}, {1, 5}, {2, 3}}, [&](int at) { distinct += in_window[colours[at]]++ == 0; },
        [&](int at) { distinct -= --in_window[colours[at]] == 0; },
        [&](int range) { answers[range] = distinct; });
    EXPECT_EQ(answers, (std::vector<int>{2, 3, 1}));
}

TEST(MoOrder, ShowsEachRangeItsOwnWindowOnce) {
    support::Random random(1);
    for (int n = 0; n <= 30; ++n) {
        Ranges ranges(2 * n + 1);
        for (auto& range : ranges) range = random.range(n);
        std::vector<int> inside(n);
        std::vector<int> visits(ranges.size());
        rt::mo_sweep(
            ranges, [&](int position) { ASSERT_EQ(++inside[position], 1); },
            [&](int position) { ASSERT_EQ(--inside[position], 0); },
            [&](int index) {
                ++visits[index];
                const auto [begin, end] = ranges[index];
                for (int i = 0; i < n; ++i) ASSERT_EQ(inside[i], begin <= i && i < end ? 1 : 0);
            });
        ASSERT_EQ(visits, std::vector<int>(ranges.size(), 1));
    }
    EXPECT_TRUE(rt::mo_order({}).empty());
}

TEST(MoOrder, TakesAboutNRootQSteps) {
    support::Random random(2);
    Ranges ranges(50 * 50);
    for (auto& range : ranges) range = random.range(4000);
    int steps = 0;
    const auto count = [&](int) { ++steps; };
    rt::mo_sweep(ranges, count, count, [](int) {});
    EXPECT_LT(steps, 4000 * 50);
}

TEST(MoOrderDeathTest, RefusesBadRanges) {
    EXPECT_ASSERTS(rt::mo_order(Ranges{{2, 1}}));
    EXPECT_ASSERTS(rt::mo_order(Ranges{{-1, 1}}));
}

}  // namespace mo_order_test

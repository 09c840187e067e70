// Tests of intervals.hpp.
#include "intervals.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>
#include <string>

namespace intervals_test {

using namespace toolkit;

Intervals in_order(IntervalMaker make) {
    Random random(1);
    Intervals intervals = make(random, 20, 1, 1000);
    std::sort(intervals.begin(), intervals.end());
    return intervals;
}

// Whether the text is two different intervals within [1, 9].
bool is_legal(const std::string& text, long long shortest) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    try {
        require_distinct_intervals(in, read_intervals(in, 2, 1, 9, shortest));
        return in.at_end();
    } catch (const ReadError&) {
        return false;
    }
}

TEST(Intervals, EveryMakerKeepsTheCountAndTheRange) {
    Random random(2);
    for (const IntervalMaker make :
         {random_intervals, wide_intervals, dense_intervals, short_intervals, extreme_intervals,
          equal_intervals, disjoint_intervals, touching_intervals, nested_intervals,
          staircase_intervals}) {
        for (const long long count : {0, 1, 2, 3, 50, 101}) {
            for (const long long high : {2 * count - 4, 1'000'000'000LL}) {
                const Intervals intervals = make(random, count, -5, high);
                ASSERT_EQ(std::ssize(intervals), count);
                for (const auto& [a, b] : intervals) ASSERT_TRUE(-5 <= a && a < b && b <= high);
            }
        }
    }
}

TEST(Intervals, ShapesAreAsNamed) {
    const Intervals disjoint = in_order(disjoint_intervals);
    const Intervals touching = in_order(touching_intervals);
    const Intervals nested = in_order(nested_intervals);
    const Intervals stairs = in_order(staircase_intervals);
    for (int i = 1; i < 20; ++i) {
        EXPECT_LT(disjoint[i - 1].second, disjoint[i].first);
        EXPECT_EQ(touching[i - 1].second, touching[i].first);
        EXPECT_GT(nested[i - 1].second, nested[i].second);
        EXPECT_LT(stairs[i - 1].second, stairs[i].second);
    }
    EXPECT_LT(stairs.back().first, stairs.front().second);
}

TEST(Intervals, RepeatsAreDroppedInOrder) {
    EXPECT_EQ(without_repeated_intervals({{2, 3}, {1, 3}, {2, 3}}), (Intervals{{2, 3}, {1, 3}}));
}

TEST(Intervals, ReadingChecksEveryBound) {
    EXPECT_TRUE(is_legal("1 9\n8 9\n", 1));
    EXPECT_TRUE(is_legal("1 1\n9 9\n", 0));
    EXPECT_FALSE(is_legal("2 1\n9 9\n", 0));
    for (const char* text : {"0 2\n1 2\n", "1 10\n1 2\n", "2 2\n1 2\n", "1 2\n1 2\n", "1 2\n"}) {
        EXPECT_FALSE(is_legal(text, 1)) << text;
    }
}

}  // namespace intervals_test

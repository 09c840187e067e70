// Tests of queries.hpp.
#include "queries.hpp"

#include <gtest/gtest.h>

#include <set>
#include <sstream>
#include <string>

namespace queries_test {

using namespace toolkit;

// Whether the text is an array of up to 3 digits and one query "type l r".
bool is_legal(const std::string& text) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    try {
        const auto [n, queries] = read_counts_and_array(in, 3, 9);
        read_query_type(in);
        read_range(in, n);
        return in.at_end();
    } catch (const ReadError&) {
        return false;
    }
}

TEST(Queries, SmallCountsVaryAndLargeOnesFillTheSize) {
    Random random(1);
    std::set<long long> counts;
    for (int i = 0; i < 100; ++i) counts.insert(count_for(random, 3));
    EXPECT_EQ(counts, (std::set<long long>{1, 2, 3}));
    EXPECT_EQ(count_for(random, 500'000), 500'000);
}

TEST(Queries, ValuesGrowWithTheSizeUpToTheLimit) {
    EXPECT_EQ(value_bound(1, 10), 1);
    EXPECT_EQ(value_bound(3, 10), 9);
    EXPECT_EQ(value_bound(4, 10), 10);
    EXPECT_EQ(value_bound(Reader::kHighest, 10), 10);
}

TEST(Queries, EveryPickerGivesLegalRangesAndReachesTheWholeArray) {
    Random random(2);
    for (const RangePicker pick : {uniform_range, long_range, boundary_range}) {
        for (long long n = 1; n <= 20; ++n) {
            std::set<Range> seen;
            for (int i = 0; i < 3000; ++i) seen.insert(pick(random, n));
            for (const auto& [begin, end] : seen)
                ASSERT_TRUE(0 <= begin && begin < end && end <= n);
            EXPECT_TRUE(seen.contains({0, n}));
        }
    }
}

TEST(Queries, TheLastQueryAsks) {
    Random random(3);
    for (int count = 1; count <= 20; ++count) EXPECT_EQ(query_types(random, count).back(), 1);
}

TEST(Queries, ReadingChecksEveryBound) {
    EXPECT_TRUE(is_legal("2 1\n0 9\n1 0 2"));
    for (const char* text :
         {"4 1\n0 0 0 0\n1 0 2", "2 0\n0 9\n1 0 2", "2 1\n0 10\n1 0 2", "2 1\n0\n1 0 2",
          "2 1\n0 9\n2 0 2", "2 1\n0 9\n1 -1 2", "2 1\n0 9\n1 1 1", "2 1\n0 9\n1 0 3"}) {
        EXPECT_FALSE(is_legal(text)) << text;
    }
}

}  // namespace queries_test

// Tests of array_queries.hpp and grid_queries.hpp.
#include "array_queries.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>

#include "grid_queries.hpp"

namespace array_queries_test {

using namespace toolkit;

const QueryLayout kLayout{-5, 9, {"! k x", "? a b c d"}, 20, 30};

template <class Write>
std::string printed(const Write& write) {
    std::stringbuf buffer;
    std::streambuf* const original = std::cout.rdbuf(&buffer);
    write();
    std::cout.rdbuf(original);
    return buffer.str();
}

template <class Read, class Layout>
bool is_legal(const std::string& text, const Read& read, const Layout& layout) {
    std::stringbuf buffer(text);
    Reader in(buffer, Spacing::strict);
    try {
        read(in, layout);
        return in.at_end();
    } catch (const ReadError&) {
        return false;
    }
}

TEST(ArrayQueries, WhatIsPrintedIsLegalAndAsks) {
    Random random(1);
    for (const QueryMix mix : {QueryMix::even, QueryMix::questions, QueryMix::updates}) {
        for (const long long size : {1, 2, 3, 17, 500}) {
            const std::string text = printed([&] {
                print_array_queries(random, size, kLayout, {wandering_values, mixed_range, mix});
            });
            EXPECT_TRUE(is_legal(text, read_array_queries, kLayout)) << text;
            EXPECT_NE(text.find('?'), std::string::npos);
        }
    }
}

TEST(ArrayQueries, AMixFavoursItsSort) {
    Random random(2);
    const auto questions = [&](QueryMix mix) {
        int count = 0;
        for (int i = 0; i < 1000; ++i) count += draw_query_kind(random, 3, mix) == 2;
        return count;
    };
    EXPECT_NEAR(questions(QueryMix::even), 333, 60);
    EXPECT_NEAR(questions(QueryMix::questions), 900, 60);
    EXPECT_NEAR(questions(QueryMix::updates), 100, 60);
}

TEST(ArrayQueries, ReadingChecksEveryField) {
    const auto accepts = [](const std::string& line) {
        return is_legal("2 1\n-5 9\n" + line + '\n', read_array_queries, kLayout);
    };
    for (const char* line : {"! 1 -5", "! 2 9", "? 1 2 -5 9", "? 2 2 9 9"}) {
        EXPECT_TRUE(accepts(line)) << line;
    }
    for (const char* line : {"! 0 1", "! 3 1", "! 1 -6", "! 1 10", "? 0 1 1 1", "? 2 1 1 1",
                             "? 1 3 1 1", "? 1 1 2 1", "? 1 1 1 10", "? 1 1", "1 1 1", "!! 1 1"}) {
        EXPECT_FALSE(accepts(line)) << line;
    }
}

TEST(ArrayQueries, ASinglePatternHasNoType) {
    const QueryLayout layout{1, 9, {"a b"}};
    EXPECT_TRUE(is_legal("2 1\n1 9\n1 2\n", read_array_queries, layout));
    EXPECT_FALSE(is_legal("2 1\n1 10\n1 2\n", read_array_queries, layout));
    EXPECT_FALSE(is_legal("2 2\n1 9\n1 2\n", read_array_queries, layout));
}

TEST(GridQueries, WhatIsPrintedIsLegal) {
    Random random(3);
    for (const GridQueries queries : {GridQueries::fixed, GridQueries::toggled}) {
        for (const long long size : {1, 2, 30}) {
            const std::string text =
                printed([&] { print_grid_queries(random, size, queries, ".*", mixed_range); });
            EXPECT_TRUE(is_legal(text, read_grid_queries, queries)) << text;
        }
    }
}

TEST(GridQueries, ReadingChecksCellsAndCorners) {
    for (const std::string line : {"1 0 1", "1 1 3", "2 2 1 1 1", "2 1 2 1 1", "3 1 1 1 1"}) {
        EXPECT_FALSE(
            is_legal("2 1\n.*\n*.\n" + line + '\n', read_grid_queries, GridQueries::toggled));
    }
}

}  // namespace array_queries_test

// Checks that each sequence is legal, and that it defeats the mistake it is meant for.
#include "sequences.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <climits>
#include <set>
#include <sstream>

namespace sequences_test {
using namespace toolkit;

constexpr long long kBillion = 1'000'000'000;
constexpr long long kCount = 300;

Integers drawn(SequenceMaker make, long long count = kCount, long long low = 1,
               long long high = kBillion) {
    Random random(1);
    return make(random, count, low, high);
}

long long sum_of(const Integers& values) {
    return std::accumulate(values.begin(), values.end(), 0LL);
}

std::size_t kinds_in(const Integers& values) {
    return std::set(values.begin(), values.end()).size();
}

// The comparisons of a quicksort that splits in two around its first or its middle value.
long long quicksort_steps(Integers values, bool middle_pivot) {
    if (values.size() < 2) return 0;
    const auto place = values.begin() + (middle_pivot ? std::ssize(values) / 2 : 0);
    const long long pivot = *place;
    values.erase(place);
    Integers below, rest;
    for (const long long value : values) (value < pivot ? below : rest).push_back(value);
    return std::ssize(values) + quicksort_steps(std::move(below), middle_pivot) +
           quicksort_steps(std::move(rest), middle_pivot);
}

TEST(Sequences, HaveTheCountAndRangeAskedFor) {
    Random random(1);
    const std::pair<long long, long long> ranges[] = {
        {7, 7}, {0, 1}, {-9, -5}, {-kBillion, kBillion}, {0, LLONG_MAX - 1}};
    for (const auto make : {random_values, wide_values, dense_values, high_values, low_values,
                            extreme_values, distinct_values, equal_values, few_distinct_values,
                            sorted_values, reversed_values, organ_pipe_values, zigzag_values}) {
        for (const auto& [low, high] : ranges) {
            for (const long long count : {0, 1, 2, 3, 6, 101}) {
                const Integers values = make(random, count, low, high);
                ASSERT_EQ(std::ssize(values), count);
                for (const long long value : values) ASSERT_TRUE(low <= value && value <= high);
            }
        }
    }
}

TEST(Sequences, FollowTheirPatterns) {
    EXPECT_EQ(drawn(sorted_values, 6, 1, 6), (Integers{1, 2, 3, 4, 5, 6}));
    EXPECT_EQ(drawn(sorted_values, 6, 1, 3), (Integers{1, 1, 2, 2, 3, 3}));
    EXPECT_EQ(drawn(reversed_values, 6, 1, 6), (Integers{6, 5, 4, 3, 2, 1}));
    EXPECT_EQ(drawn(organ_pipe_values, 6, 1, 6), (Integers{1, 3, 5, 6, 4, 2}));
    EXPECT_EQ(drawn(zigzag_values, 6, 1, 6), (Integers{1, 6, 2, 5, 3, 4}));
    EXPECT_EQ(kinds_in(drawn(distinct_values, kCount, 1, kCount + 1)), kCount);
    EXPECT_EQ(kinds_in(drawn(equal_values)), 1U);
    EXPECT_LE(kinds_in(drawn(few_distinct_values)), 5U);
    EXPECT_LT(kinds_in(drawn(dense_values)), kCount * 3 / 4);
}

TEST(Sequences, OnlyShortRandomOnesStayNearZero) {
    for (const long long value : drawn(random_values, 5, -kBillion, kBillion)) {
        EXPECT_LE(std::abs(value), 13);
    }
    EXPECT_GT(std::ranges::max(drawn(random_values)), kBillion / 2);
    EXPECT_GT(std::ranges::max(drawn(wide_values, 5)), kBillion / 2);
}

TEST(Sequences, ThreeHighValuesOverflowASumOf32BitsAndAProductOf64) {
    const Integers values = drawn(high_values, 3);
    EXPECT_GT(sum_of(values), INT_MAX);
    long long product = 0;
    EXPECT_TRUE(__builtin_mul_overflow(values[0] * values[1], values[2], &product));
}

TEST(Sequences, LowValuesLeaveANegativeRemainder) {
    EXPECT_LT(sum_of(drawn(low_values, 3, -kBillion, kBillion)) % (kBillion + 7), 0);
}

TEST(Sequences, ExtremeValuesReachBothEndsOfAnyRange) {
    const Integers values = drawn(extreme_values, 30, LLONG_MIN, LLONG_MAX);
    EXPECT_EQ(std::ranges::min(values), LLONG_MIN);
    EXPECT_EQ(std::ranges::max(values), LLONG_MAX);
}

TEST(Sequences, OrderAndTiesMakeAPlainQuicksortQuadratic) {
    constexpr long long kPairs = kCount * (kCount - 1) / 2;
    EXPECT_LT(quicksort_steps(drawn(random_values), false), kPairs / 10);
    EXPECT_EQ(quicksort_steps(drawn(sorted_values), false), kPairs);
    EXPECT_EQ(quicksort_steps(drawn(reversed_values), false), kPairs);
    EXPECT_EQ(quicksort_steps(drawn(zigzag_values), false), kPairs);
    EXPECT_LT(quicksort_steps(drawn(sorted_values), true), kPairs / 10);
    EXPECT_GT(quicksort_steps(drawn(organ_pipe_values), true), kPairs / 3);
    EXPECT_EQ(quicksort_steps(drawn(equal_values), true), kPairs);
    EXPECT_GT(quicksort_steps(drawn(few_distinct_values), true), kPairs / 6);
}

// For a child process, as a generator changes the standard streams. The output goes to stderr.
[[noreturn]] void run_generator(std::string shape) {
    std::string program = "generator", seed = "1", size = "4";
    char* arguments[] = {program.data(), seed.data(), size.data(), shape.data()};
    const SequenceWriter write = counted_sequence(1, 4);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    _exit(generate_sequences(4, arguments, write, Shape{"own", with_maker(write, zigzag_values)}));
}

TEST(Sequences, AGeneratorHasTheStandardShapesAndItsOwn) {
    EXPECT_EXIT(run_generator("reversed"), testing::ExitedWithCode(0), "4\n4 3 2 1\n$");
    EXPECT_EXIT(run_generator("own"), testing::ExitedWithCode(0), "4\n1 4 2 3\n$");
}

TEST(Sequences, ALineHoldsExactlyTheCount) {
    const auto read = [](const char* text) {
        std::stringbuf buffer(text);
        Reader in(buffer, Spacing::strict);
        return read_sequence(in, 2, {"x", 1, 9});
    };
    EXPECT_EQ(read("1 9\n"), (Integers{1, 9}));
    for (const char* text : {"1\n", "1 2 3\n", "1 10\n", "1 2"}) {
        EXPECT_THROW(read(text), ReadError) << text;
    }
}

}  // namespace sequences_test

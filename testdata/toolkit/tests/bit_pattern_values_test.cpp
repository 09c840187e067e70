// Tests of bit_pattern_values.hpp.
#include "bit_pattern_values.hpp"

#include <gtest/gtest.h>

namespace bit_pattern_values_test {

using namespace toolkit;

long long rank_of(const Integers& values) {
    Integers basis;
    for (long long value : values) {
        for (const long long member : basis) value = std::min(value, value ^ member);
        if (value != 0) basis.push_back(value);
    }
    return std::ssize(basis);
}

long long ones_in(const Integers& values) {
    long long ones = 0;
    for (const long long value : values) ones += std::popcount(static_cast<std::uint64_t>(value));
    return ones;
}

TEST(BitPatternValues, MakersKeepTheCountAndTheRange) {
    Random random(1);
    for (const SequenceMaker make : {few_bits_values, many_bits_values, low_rank_values,
                                     late_rank_values, sparse_prefix_values}) {
        for (const long long high : {1, 2, 7, 8, 1'000'000'000}) {
            for (long long count = 0; count <= 20; ++count) {
                const Integers values = make(random, count, 0, high);
                ASSERT_EQ(std::ssize(values), count);
                for (const long long value : values) ASSERT_TRUE(0 <= value && value <= high);
            }
        }
    }
}

TEST(BitPatternValues, BitsAreBiased) {
    Random random(2);
    EXPECT_LT(ones_in(few_bits_values(random, 100, 0, 65535)), 300);
    EXPECT_GT(ones_in(many_bits_values(random, 100, 0, 65535)), 1300);
    Integers prefixes = sparse_prefix_values(random, 100, 0, 65536);
    for (int i = 1; i < 100; ++i) prefixes[i] ^= prefixes[i - 1];
    EXPECT_LT(ones_in(prefixes), 300);
}

TEST(BitPatternValues, TheRankIsLowAndRisesAtTheEnd) {
    Random random(3);
    Integers values = late_rank_values(random, 200, 0, 1'000'000'000);
    const long long rank = rank_of(values);
    values.pop_back();
    EXPECT_EQ(rank_of(values), rank - 1);
    EXPECT_TRUE(10 < rank && rank <= 21);
}

}  // namespace bit_pattern_values_test

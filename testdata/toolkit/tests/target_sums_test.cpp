// Tests of target_sums.hpp.
#include "target_sums.hpp"

#include <gtest/gtest.h>

#include <sstream>
#include <string>

namespace target_sums_test {

using namespace toolkit;

int answers(const Integers& values, long long target, long long terms, std::size_t first = 0) {
    if (terms == 0) return target == 0;
    int total = 0;
    for (std::size_t i = first; i < values.size(); ++i) {
        total += answers(values, target - values[i], terms - 1, i + 1);
    }
    return total;
}

bool accepts(const std::string& text) {
    std::stringbuf input_text("4 8\n2 4 5 1\n"), answer_text("1 3 4"), output_text(text);
    Reader input(input_text, Spacing::lenient);
    Reader answer(answer_text, Spacing::lenient);
    Reader output(output_text, Spacing::lenient);
    try {
        check_target_sum(input, answer, output, 3);
        return true;
    } catch (const ReadError&) {
        return false;
    }
}

TEST(TargetSums, MarksLeaveOneAnswerOrNone) {
    Random random(1);
    for (long long terms = 2; terms <= 4; ++terms) {
        for (long long count = 1; count <= 12; ++count) {
            const TargetSum one = marked_target_sum(random, count, terms, terms);
            EXPECT_EQ(answers(one.values, one.target, terms), count >= terms ? 1 : 0);
            const TargetSum none = marked_target_sum(random, count, terms, terms - 1);
            EXPECT_EQ(answers(none.values, none.target, terms), 0);
        }
    }
}

TEST(TargetSums, CollidingValuesShareABucketAndMissTheTarget) {
    Random random(2);
    const TargetSum sum = colliding_target_sum(random, 50, 4, 20'753);
    EXPECT_EQ(sum.target % (2 * 20'753), 20'753);
    for (const long long value : sum.values) EXPECT_EQ(value % (2 * 20'753), 0);
}

TEST(TargetSums, OnlyDifferentPositionsWithTheRightSumPass) {
    EXPECT_TRUE(accepts("4 1 3"));
    for (const char* text : {"1 1 2", "1 2 3", "1 3 5", "0 1 3", "1 3", "IMPOSSIBLE"}) {
        EXPECT_FALSE(accepts(text)) << text;
    }
}

}  // namespace target_sums_test

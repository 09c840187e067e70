#include "answers.hpp"

#include <gtest/gtest.h>

namespace answers_test {

using namespace toolkit;

// Who is blamed, and for what; empty if the output is accepted.
std::string blame(const std::string& expected, const std::string& printed,
                  const std::function<void(Reader& answer, Reader& output)>& judge) {
    std::stringbuf expected_text(expected);
    std::stringbuf printed_text(printed);
    Reader answer(expected_text, Spacing::lenient);
    Reader output(printed_text, Spacing::lenient);
    try {
        judge(answer, output);
        output.end();
        return "";
    } catch (const ReadError& error) {
        return std::string(error.source == &output ? "output, " : "answer, ") + error.what();
    }
}

void any_order_of_three(Reader& answer, Reader& output) {
    check_witness(answer, output, "NO WAY", [](Reader& from) { read_permutation(from, 3, "p"); });
}

TEST(Answers, AnyWitnessOrARightRefusalIsAccepted) {
    EXPECT_EQ(blame("1 2 3", "3\n1 2\n", any_order_of_three), "");
    EXPECT_EQ(blame("NO WAY", " NO  WAY\n", any_order_of_three), "");
}

TEST(Answers, AFaultyWitnessOrRefusalIsTheOutputsFault) {
    EXPECT_EQ(blame("1 2 3", "NO WAY", any_order_of_three),
              "output, line 1: NO WAY, but there is a solution");
    EXPECT_EQ(blame("1 2 3", "3 1 3", any_order_of_three), "output, line 1: p 3 appears twice");
    EXPECT_EQ(blame("NO WAY", "NO", any_order_of_three), "output, line 1: expected NO WAY");
    for (const char* printed : {"", "NOT", "NO WAY 1", "1 2", "1 2 4"}) {
        EXPECT_TRUE(blame("NO WAY", printed, any_order_of_three).starts_with("output")) << printed;
    }
}

TEST(Answers, AWitnessAgainstTheExpectedRefusalIsAJudgeError) {
    EXPECT_EQ(blame("NO WAY", "1 2 3", any_order_of_three),
              "answer, line 1: the output has a solution");
}

TEST(Answers, OnlyTheOptimumIsAccepted) {
    for (const Best best : {Best::smallest, Best::largest}) {
        const auto judge = [best](Reader& answer, Reader& output) {
            check_optimum(answer, output, best, [](Reader& from) { return from.integer("cost"); });
        };
        EXPECT_EQ(blame("5", "5", judge), "");
        EXPECT_TRUE(blame("5", best == Best::smallest ? "6" : "4", judge).starts_with("output"));
        EXPECT_TRUE(blame("5", best == Best::smallest ? "4" : "6", judge).starts_with("answer"));
    }
}

TEST(Answers, ATokenThatIsNotTakenStaysUnread) {
    const auto look = [](Reader&, Reader& output) { EXPECT_FALSE(output.take("NO")); };
    EXPECT_EQ(blame("", "YES", look), "output, line 1: expected nothing more, found 'Y'");
}

}  // namespace answers_test

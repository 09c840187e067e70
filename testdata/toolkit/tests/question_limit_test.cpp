#include "question_limit.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace question_limit_test {

using namespace toolkit;

// The questions that were answered, of at most two, and then any complaint. The secret is 2 1.
std::string dialogue(const std::string& printed) {
    std::stringbuf text(printed);
    Reader output(text, Spacing::lenient);
    std::string heard;
    try {
        answer_questions(output, "FS", 2, [&](char mark) { heard += mark + output.token("i"); });
        read_the_secret(output, {2, 1});
    } catch (const ReadError& error) {
        heard += std::string(", ") + error.what();
    }
    return heard;
}

TEST(QuestionLimit, TheAnswerIsNotCounted) {
    EXPECT_EQ(dialogue("! 2 1\n"), "");
    EXPECT_EQ(dialogue("F 1\nS 2\n! 2 1\n"), "F1S2");
    EXPECT_EQ(dialogue("F 1\nS 2\nF 3\n! 2 1\n"), "F1S2, line 3: more than 2 questions");
}

TEST(QuestionLimit, AWrongMarkOrAnswerIsRejected) {
    for (const char* printed : {"", "? 1\n", "FS 1\n", "!2 1\n", "! 2\n"}) {
        EXPECT_TRUE(dialogue(printed).starts_with(", line ")) << printed;
    }
    EXPECT_EQ(dialogue("! 2 2\n"), ", line 1: the answer at position 2 is 1, not 2");
}

}  // namespace question_limit_test

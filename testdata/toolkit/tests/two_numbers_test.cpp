#include "two_numbers.hpp"

#include <gtest/gtest.h>

#include "child_runs.hpp"

namespace two_numbers_test {

using namespace toolkit;
using testing::ExitedWithCode;

// For numbers up to 9.
void run_generator(const std::string& size, const std::string& shape) {
    child_runs::as_generator(
        size, shape, [](int argc, char** argv) { return generate_two_numbers(argc, argv, 9); });
}

void run_validator(const std::string& text) {
    child_runs::as_validator(text, [] { return validate_two_numbers(9); });
}

TEST(TwoNumbers, EveryShapeStaysWithinTheLimits) {
    EXPECT_EXIT(run_generator("1", "random"), ExitedWithCode(0), "^1 1\n$");
    EXPECT_EXIT(run_generator("999", "random"), ExitedWithCode(0), "^[1-9] [1-9]\n$");
    EXPECT_EXIT(run_generator("6", "largest"), ExitedWithCode(0), "^6 6\n$");
    EXPECT_EXIT(run_generator("999", "largest"), ExitedWithCode(0), "^9 9\n$");
    EXPECT_EXIT(run_generator("1", "lopsided"), ExitedWithCode(0), "^(1 9|9 1)\n$");
    EXPECT_EXIT(run_generator("999", "lopsided"), ExitedWithCode(0), "^[1-9] [1-9]\n$");
}

TEST(TwoNumbers, TheValidatorTakesOneLineWithinTheLimits) {
    EXPECT_EXIT(run_validator("1 9\n"), ExitedWithCode(kAccepted), "");
    EXPECT_EXIT(run_validator("0 9\n"), ExitedWithCode(kRejected), "first number");
    EXPECT_EXIT(run_validator("1 10\n"), ExitedWithCode(kRejected), "second number");
    EXPECT_EXIT(run_validator("1\n9\n"), ExitedWithCode(kRejected), "a space");
}

}  // namespace two_numbers_test

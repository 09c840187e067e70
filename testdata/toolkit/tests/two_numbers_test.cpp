// Generators and validators use the standard streams, so each runs in a child process.
#include "two_numbers.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <sstream>

namespace two_numbers_test {

using namespace toolkit;
using testing::ExitedWithCode;

// For numbers up to 9. The output goes to stderr.
[[noreturn]] void run_generator(std::string size, std::string shape) {
    std::string program = "generator", seed = "1";
    char* arguments[] = {program.data(), seed.data(), size.data(), shape.data()};
    dup2(STDERR_FILENO, STDOUT_FILENO);
    _exit(generate_two_numbers(4, arguments, 9));
}

[[noreturn]] void run_validator(const std::string& text) {
    std::ios::sync_with_stdio(false);  // the first such call replaces the buffer of cin
    std::stringbuf input(text);
    std::cin.rdbuf(&input);
    _exit(validate_two_numbers(9));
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

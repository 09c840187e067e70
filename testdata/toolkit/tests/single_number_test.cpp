// Generators and validators use the standard streams, so each runs in a child process.
#include "single_number.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <sstream>

namespace single_number_test {

using namespace toolkit;
using testing::ExitedWithCode;

// For n in [4, 9]. The output goes to stderr.
[[noreturn]] void run_generator(std::string size, std::string shape) {
    std::string program = "generator", seed = "1";
    char* arguments[] = {program.data(), seed.data(), size.data(), shape.data()};
    dup2(STDERR_FILENO, STDOUT_FILENO);
    _exit(generate_number(4, arguments, 4, 9,
                          Shape{"own", [](Random&, long long) { print_line(7); }}));
}

[[noreturn]] void run_validator(const std::string& text) {
    std::ios::sync_with_stdio(false);  // the first such call replaces the buffer of cin
    std::stringbuf input(text);
    std::cin.rdbuf(&input);
    _exit(validate_number(4, 9));
}

TEST(SingleNumber, EveryShapeStaysWithinTheLimits) {
    EXPECT_EXIT(run_generator("1", "random"), ExitedWithCode(0), "^4\n$");
    EXPECT_EXIT(run_generator("1", "largest"), ExitedWithCode(0), "^4\n$");
    EXPECT_EXIT(run_generator("6", "largest"), ExitedWithCode(0), "^6\n$");
    EXPECT_EXIT(run_generator("99", "largest"), ExitedWithCode(0), "^9\n$");
    EXPECT_EXIT(run_generator("1", "near-limit"), ExitedWithCode(0), "^9\n$");
    EXPECT_EXIT(run_generator("99", "near-limit"), ExitedWithCode(0), "^[4-9]\n$");
    EXPECT_EXIT(run_generator("1", "own"), ExitedWithCode(0), "^7\n$");
}

TEST(SingleNumber, TheValidatorTakesOneNumberWithinTheLimits) {
    EXPECT_EXIT(run_validator("4\n"), ExitedWithCode(kAccepted), "");
    EXPECT_EXIT(run_validator("9\n"), ExitedWithCode(kAccepted), "");
    EXPECT_EXIT(run_validator("3\n"), ExitedWithCode(kRejected), "is not in");
    EXPECT_EXIT(run_validator("10\n"), ExitedWithCode(kRejected), "is not in");
    EXPECT_EXIT(run_validator("4\n4\n"), ExitedWithCode(kRejected), "nothing more");
}

}  // namespace single_number_test

#include "single_number.hpp"

#include <gtest/gtest.h>

#include "child_runs.hpp"

namespace single_number_test {

using namespace toolkit;
using testing::ExitedWithCode;

// For n in [4, 9].
void run_generator(const std::string& size, const std::string& shape) {
    child_runs::as_generator(size, shape, [](int argc, char** argv) {
        return generate_number(argc, argv, 4, 9,
                               Shape{"own", [](Random&, long long) { print_line(7); }});
    });
}

void run_validator(const std::string& text) {
    child_runs::as_validator(text, [] { return validate_number(4, 9); });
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

#include "lettered_squares.hpp"

#include <gtest/gtest.h>

#include "child_runs.hpp"

namespace lettered_squares_test {

using namespace toolkit;
using testing::ExitedWithCode;

void run_generator(const std::string& size, const std::string& shape) {
    child_runs::as_generator(size, shape, generate_lettered_square);
}

void run_validator(const std::string& text) {
    child_runs::as_validator(text, [] { return validate_lettered_square(2); });
}

TEST(LetteredSquares, EveryMakerKeepsToItsSizeAndLetters) {
    Random random(1);
    for (const SquareMaker make :
         {random_square, uniform_square, specked_square, patched_square, framed_square}) {
        for (long long n = 1; n <= 12; ++n) {
            const Grid grid = make(random, n, "ABC");
            ASSERT_EQ(std::ssize(grid), n);
            for (const std::string& row : grid) {
                EXPECT_EQ(std::ssize(row), n);
                EXPECT_EQ(row.find_first_not_of("ABC"), std::string::npos);
            }
        }
    }
}

TEST(LetteredSquares, SpecksAreFew) {
    Random random(1);
    const Grid grid = specked_square(random, 40, "AB");
    const auto rarer = std::min(cells_with(grid, 'A').size(), cells_with(grid, 'B').size());
    EXPECT_GT(rarer, 0U);
    EXPECT_LE(rarer, 40U);
}

TEST(LetteredSquares, TheShapeAndTheSizeSetTheAlphabet) {
    EXPECT_EXIT(run_generator("2", "one-letter"), ExitedWithCode(0), "^2 1\nAA\nAA\n$");
    EXPECT_EXIT(run_generator("1", "two-letters"), ExitedWithCode(0), "^1 2\n[AB]\n$");
    EXPECT_EXIT(run_generator("25", "uniform"), ExitedWithCode(0), "^25 26\n(Z+\n)+$");
}

TEST(LetteredSquares, TheValidatorChecksTheSizeAndTheLetters) {
    EXPECT_EXIT(run_validator("2 3\nAC\nCC\n"), ExitedWithCode(kAccepted), "");
    EXPECT_EXIT(run_validator("2 2\nAC\nCC\n"), ExitedWithCode(kRejected), "a row");
    EXPECT_EXIT(run_validator("2 2\nAB\nB\n"), ExitedWithCode(kRejected), "a row");
    EXPECT_EXIT(run_validator("3 1\nAAA\nAAA\nAAA\n"), ExitedWithCode(kRejected), "line 1");
}

}  // namespace lettered_squares_test

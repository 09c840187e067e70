#include "lone_permutation.hpp"

#include <gtest/gtest.h>

#include "child_runs.hpp"

namespace lone_permutation_test {

using namespace toolkit;
using testing::ExitedWithCode;

void run_generator(const std::string& size, const std::string& shape) {
    child_runs::as_generator(size, shape, generate_lone_permutation);
}

void run_validator(const std::string& text) {
    child_runs::as_validator(text, [] { return validate_lone_permutation(3); });
}

TEST(LonePermutation, TheLastCycleTakesWhatIsLeftOver) {
    Random random(1);
    const Integers next = permutation_with_cycles(random, 11, 3);
    Integers lengths;
    for (long long start = 1; start <= 11; ++start) {
        long long length = 1;
        for (long long at = next[start - 1]; at != start && length <= 11; at = next[at - 1]) {
            ++length;
        }
        lengths.push_back(length);
    }
    std::sort(lengths.begin(), lengths.end());
    EXPECT_EQ(lengths, (Integers{3, 3, 3, 3, 3, 3, 5, 5, 5, 5, 5}));
}

TEST(LonePermutation, ShapesAreAsNamed) {
    EXPECT_EXIT(run_generator("3", "sorted"), ExitedWithCode(0), "^3\n1 2 3\n$");
    EXPECT_EXIT(run_generator("3", "reversed"), ExitedWithCode(0), "^3\n3 2 1\n$");
    EXPECT_EXIT(run_generator("5", "far-end"), ExitedWithCode(0), "^5\n2 4 5 3 1\n$");
    EXPECT_EXIT(run_generator("3", "one-cycle"), ExitedWithCode(0), "^3\n(2 3 1|3 1 2)\n$");
    for (const char* shape : {"random", "short-cycles", "swaps"}) {
        EXPECT_EXIT(run_generator("1", shape), ExitedWithCode(0), "^1\n1\n$");
    }
}

TEST(LonePermutation, TheValidatorWantsEachValueOnce) {
    EXPECT_EXIT(run_validator("3\n2 3 1\n"), ExitedWithCode(kAccepted), "");
    EXPECT_EXIT(run_validator("3\n2 3 2\n"), ExitedWithCode(kRejected), "appears twice");
    EXPECT_EXIT(run_validator("4\n1 2 3 4\n"), ExitedWithCode(kRejected), "n = 4");
}

}  // namespace lone_permutation_test

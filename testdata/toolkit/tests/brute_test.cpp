// Tests of how a brute force gives up.
#include "brute.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace brute_test {

[[noreturn]] void brute_force(bool beyond_reach) {
    toolkit::give_up_if(beyond_reach);
    std::_Exit(0);
}

TEST(BruteDeathTest, GivesUpWithTheStatusThatTheJudgeExpects) {
    EXPECT_EXIT(brute_force(true), testing::ExitedWithCode(77), "");
}

TEST(BruteDeathTest, GoesOnWithinReach) {
    EXPECT_EXIT(brute_force(false), testing::ExitedWithCode(0), "");
}

}  // namespace brute_test

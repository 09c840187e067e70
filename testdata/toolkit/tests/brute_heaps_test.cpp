// Tests of the main that the brute forces of the heap games share.
#include "brute_heaps.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <sstream>
#include <string>

namespace brute_heaps_test {

using toolkit::Position;

template <class MoverWins>
std::string answers(const std::string& input, MoverWins mover_wins) {
    std::istringstream in(input);
    std::ostringstream out;
    const auto within_reach = [](const Position& heaps) { return heaps.size() <= 2; };
    toolkit::answer_heap_games(within_reach, mover_wins, in, out);
    return out.str();
}

TEST(BruteHeaps, AnswersEachGameInOrder) {
    const auto unequal = [](const Position& heaps) { return heaps.front() != heaps.back(); };
    EXPECT_EQ(answers("3\n2\n1 2\n1\n7\n2\n4 4\n", unequal), "first\nsecond\nsecond\n");
}

TEST(BruteHeapsDeathTest, GivesUpBeforeItSearchesAnyGame) {
    const auto never = [](const Position&) -> bool { std::abort(); };
    EXPECT_EXIT(answers("2\n1\n1\n3\n1 2 3\n", never), testing::ExitedWithCode(77), "");
}

}  // namespace brute_heaps_test

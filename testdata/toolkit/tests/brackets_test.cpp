// Tests of the helpers for knockout tournaments.
#include "brackets.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <set>
#include <sstream>
#include <string>

namespace brackets_test {

using namespace toolkit;

long long players_in(const std::string& line) {
    std::stringbuf text(line);
    Reader in(text, Spacing::strict);
    return read_rivals(in, 8);
}

TEST(Brackets, CountsRoundsOnBothSidesOfAPowerOfTwo) {
    EXPECT_EQ(rounds_for(2), 1);
    EXPECT_EQ(rounds_for(8), 3);
    EXPECT_EQ(rounds_for(9), 4);
    EXPECT_EQ(rounds_within(1), 1);
    EXPECT_EQ(rounds_within(7), 2);
    EXPECT_EQ(rounds_within(8), 3);
}

TEST(Brackets, DrawsEveryLegalPairOfRivalsAndNoOther) {
    Random random(1);
    for (long long players = 2; players <= 9; ++players) {
        std::set<Integers> pairs;
        std::set<Integers> neighbours;
        for (long long a = 1; a <= players; ++a) {
            for (long long b = 1; b <= players; ++b) {
                if (a != b) pairs.insert({a, b});
                if (std::abs(a - b) == 1) neighbours.insert({a, b});
            }
        }
        std::set<Integers> of_any_round;
        std::set<Integers> across_border;
        for (int draw = 0; draw < 5000; ++draw) {
            of_any_round.insert(rivals_of_any_round(random, players));
            across_border.insert(rivals_across_border(random, players));
        }
        EXPECT_EQ(of_any_round, pairs);
        EXPECT_EQ(across_border, neighbours);
    }
}

TEST(Brackets, ReadsOnlyTwoDifferentPlayersOfTheBracket) {
    EXPECT_EQ(players_in("7 7 1\n"), 7);
    for (const char* line : {"1 1 1\n", "9 1 2\n", "7 0 1\n", "7 1 8\n", "7 3 3\n", "7 1 2"}) {
        EXPECT_THROW(players_in(line), ReadError) << line;
    }
}

TEST(Brackets, MeasuresTheFavouritesLead) {
    EXPECT_NEAR(favourites_lead({{0, 5}, {5, 0}}, 10), 0, 1e-12);
    // Player 2 wins with chance 0.396, and player 3 with 0.372.
    EXPECT_NEAR(favourites_lead({{0, 1, 2, 3}, {9, 0, 4, 5}, {8, 6, 0, 6}, {7, 5, 4, 0}}, 10),
                0.024, 1e-12);
}

}  // namespace brackets_test

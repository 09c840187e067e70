// Tests of grid_walks.hpp.
#include "grid_walks.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace grid_walks_test {

using namespace toolkit;

std::vector<GridCell> walk_on_map(const std::string& map_and_walk) {
    std::stringbuf text(map_and_walk);
    Reader in(text, Spacing::lenient);
    const Grid grid = read_map(in, 3, ".#A");
    return read_map_walk(in, grid, only_cell_with(in, grid, 'A'));
}

TEST(GridWalks, AWalkListsItsCells) {
    EXPECT_EQ(walk_on_map("2 3 A.# ... 4 DRUL"),
              (std::vector<GridCell>{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}));
    EXPECT_EQ(walk_on_map("1 1 A 0"), (std::vector<GridCell>{{0, 0}}));
}

TEST(GridWalks, WallsEdgesAndCountsAreEnforced) {
    for (const std::string walk : {"2 RR", "1 U", "1 L", "2 DD", "4 DRRR", "1 X", "7 RLRLRLR"}) {
        EXPECT_THROW(walk_on_map("2 3 A.# ... " + walk), ReadError) << walk;
    }
    for (const char* text : {"1 2 AA 0", "1 2 .. 0", "1 4 A... 0", "1 3 A.. 1 RR"}) {
        EXPECT_THROW(walk_on_map(text), ReadError) << text;
    }
}

TEST(GridWalks, StepsAreCountedFromTheNearestMark) {
    const long long none = Reader::kHighest;
    EXPECT_EQ(steps_from({"M..M#.", "#.###."}, 'M'),
              (std::vector<Integers>{{0, 1, 1, 0, none, none}, {none, 2, none, none, none, none}}));
}

}  // namespace grid_walks_test

#include "grids.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace grids_test {

using namespace toolkit;

// Walls in the region of this cell, and counts its cells.
long long flood(Grid& grid, long long r, long long c) {
    if (r < 0 || r >= std::ssize(grid) || c < 0 || c >= std::ssize(grid[0])) return 0;
    if (std::exchange(grid[r][c], '#') == '#') return 0;
    return 1 + flood(grid, r - 1, c) + flood(grid, r + 1, c) + flood(grid, r, c - 1) +
           flood(grid, r, c + 1);
}

long long floors_side_by_side(const Grid& grid) {
    long long pairs = 0;
    for (const auto& [r, c] : cells_with(grid, '.')) pairs += c > 0 && grid[r][c - 1] == '.';
    return pairs;
}

TEST(Grids, FollowTheirPatterns) {
    EXPECT_EQ(striped_grid(2, 4, "abc"), (Grid{"abca", "bcab"}));
    EXPECT_EQ(snake_grid(4, 3), (Grid{"...", "##.", "...", ".##"}));
    EXPECT_EQ(transposed({"abc", "def"}), (Grid{"ad", "be", "cf"}));
    EXPECT_EQ(cells_with({".A", "A."}, 'A'), (std::vector<GridCell>{{0, 1}, {1, 0}}));
}

TEST(Grids, RandomCellsComeAtTheirOdds) {
    Random random(1);
    EXPECT_NEAR(cells_with(random_grid(random, 40, 100, "...#"), '#').size(), 1000, 100);
    EXPECT_NEAR(cells_with(sprinkled(random, filled_grid(40, 100, '.'), 'M', 10), 'M').size(), 400,
                80);
}

TEST(Grids, AMazeIsATreeThroughAllEvenCells) {
    Random random(2);
    for (long long rows = 1; rows <= 8; ++rows) {
        for (long long columns = 1; columns <= 8; ++columns) {
            Grid maze = maze_grid(random, rows, columns);
            const long long floors = std::ssize(cells_with(maze, '.'));
            ASSERT_EQ(floors, 2 * ((rows + 1) / 2) * ((columns + 1) / 2) - 1);
            ASSERT_EQ(floors_side_by_side(maze) + floors_side_by_side(transposed(maze)),
                      floors - 1);
            ASSERT_EQ(flood(maze, 0, 0), floors);
        }
    }
}

TEST(Grids, OnlyTheStatedSizeAndCharactersAreRead) {
    const auto read = [](const char* text) {
        std::stringbuf buffer(text);
        Reader in(buffer, Spacing::strict);
        return read_grid(in, 2, 3, ".#");
    };
    EXPECT_EQ(read("..#\n#..\n"), (Grid{"..#", "#.."}));
    for (const char* text : {"...\n", "...\n..\n", "....\n...\n", "...\n..*\n", "... ...\n"}) {
        EXPECT_THROW(read(text), ReadError) << text;
    }
}

}  // namespace grids_test

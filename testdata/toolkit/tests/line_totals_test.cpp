// Tests of line_totals.hpp.
#include "line_totals.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace line_totals_test {

using namespace toolkit;

// Of a 3 x 3 grid.
int selections(const LineTotals& wanted) {
    int count = 0;
    for (int mask = 0; mask < 512; ++mask) {
        Grid grid = filled_grid(3, 3, '.');
        for (int cell = 0; cell < 9; ++cell) grid[cell / 3][cell % 3] = ".X"[mask >> cell & 1];
        const LineTotals found = line_totals(grid);
        count += found.rows == wanted.rows && found.columns == wanted.columns;
    }
    return count;
}

TEST(LineTotals, MakersAllowThePromisedSelections) {
    Random random(1);
    int impossible = 0;
    for (int round = 0; round < 20; ++round) {
        EXPECT_GE(selections(loose_totals(random, 3)), 1);
        EXPECT_EQ(selections(nested_totals(random, 3)), 1);
        impossible += selections(overdrawn_totals(random, 3)) == 0;
    }
    EXPECT_GE(impossible, 5);
}

TEST(LineTotals, ReaderChecksRowsAndColumns) {
    const auto read = [](const char* text) {
        std::stringbuf buffer(text);
        Reader from(buffer, Spacing::lenient);
        read_marked_cells(from, {{1, 0}, {0, 1}});
    };
    EXPECT_NO_THROW(read(".X\n..\n"));
    EXPECT_THROW(read("X.\n..\n"), ReadError);
    EXPECT_THROW(read("..\n.X\n"), ReadError);
}

}  // namespace line_totals_test

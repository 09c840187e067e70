// For problems that ask to mark cells of a square grid, a given number in each row and column.
// Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <string>

#include "grids.hpp"

namespace toolkit {

struct LineTotals {
    Integers rows;
    Integers columns;
};

// How many cells of each line hold an X.
inline LineTotals line_totals(const Grid& grid) {
    LineTotals totals{Integers(grid.size()), Integers(grid.size())};
    for (const auto& [row, column] : cells_with(grid, 'X')) {
        ++totals.rows[row];
        ++totals.columns[column];
    }
    return totals;
}

// Totals that many selections meet.
inline LineTotals loose_totals(Random& random, long long n) {
    return line_totals(random_grid(random, n, n, ".X"));
}

// Totals that exactly one selection meets: of any two rows, one holds all the other's columns.
inline LineTotals nested_totals(Random& random, long long n) {
    Grid grid = filled_grid(n, n, '.');
    const Integers order = random.permutation(n);
    for (std::string& row : grid) {
        for (long long i = random.integer(0, n); i > 0; --i) row[order[i - 1]] = 'X';
    }
    return line_totals(grid);
}

// Nested totals in which one unit has moved to a column that was at least as full, so that the sums
// agree but no selection fits. They stay as they were if no unit can move.
inline LineTotals overdrawn_totals(Random& random, long long n) {
    LineTotals totals = nested_totals(random, n);
    Integers partial;
    for (const long long column : random.permutation(n)) {
        if (totals.columns[column] > 0 && totals.columns[column] < n) partial.push_back(column);
    }
    if (partial.size() < 2) return totals;
    if (totals.columns[partial[0]] > totals.columns[partial[1]]) std::swap(partial[0], partial[1]);
    --totals.columns[partial[0]];
    ++totals.columns[partial[1]];
    return totals;
}

// Three lines: n, the rows' totals and the columns' totals.
inline void print_line_totals(const LineTotals& totals) {
    print_line(totals.rows.size());
    print_line(totals.rows);
    print_line(totals.columns);
}

// The same lines, for a validator or a checker.
inline LineTotals read_line_totals(Reader& in, long long largest) {
    const auto [n] = read_line(in, {{"n", 1, largest}});
    LineTotals totals;
    totals.rows = in.integers("a", n, 0, n);
    in.newline();
    totals.columns = in.integers("b", n, 0, n);
    in.newline();
    return totals;
}

// A grid of X and . that meets the totals.
inline Grid read_marked_cells(Reader& from, const LineTotals& wanted) {
    const long long n = std::ssize(wanted.rows);
    Grid grid = read_grid(from, n, n, "X.");
    const LineTotals found = line_totals(grid);
    for (long long i = 0; i < n; ++i) {
        const std::string fault = std::to_string(i + 1) + " has the wrong number of chosen cells";
        from.require(found.rows[i] == wanted.rows[i], "row " + fault);
        from.require(found.columns[i] == wanted.columns[i], "column " + fault);
    }
    return grid;
}

}  // namespace toolkit

// Maps whose walls are '#', given as a line "n m" and n rows, and walks on them that are printed
// as letters L, R, U and D. Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <string>
#include <string_view>
#include <vector>

#include "grids.hpp"

namespace toolkit {

inline Grid read_map(Reader& in, long long longest_side, std::string_view alphabet) {
    const auto [n, m] = read_line(in, {{"n", 1, longest_side}, {"m", 1, longest_side}});
    return read_grid(in, n, m, alphabet);
}

inline void print_map(const Grid& grid) {
    print_line(grid.size(), grid[0].size());
    print_grid(grid);
}

// The side of a generated map. Small maps are seldom square, and large ones fill the limit.
inline long long map_side(Random& random, long long size) {
    return size > 100 ? size : random.integer((size + 2) / 3, size);
}

// Fails `in` unless exactly one cell has the mark.
inline GridCell only_cell_with(const Reader& in, const Grid& grid, char mark) {
    const std::vector<GridCell> cells = cells_with(grid, mark);
    in.require(cells.size() == 1, std::string("there must be exactly one ") + mark);
    return cells[0];
}

inline GridCell cell_after(GridCell cell, char move) {
    return {cell.first + (move == 'D') - (move == 'U'),
            cell.second + (move == 'R') - (move == 'L')};
}

inline bool is_walkable(const Grid& grid, GridCell cell) {
    const auto [row, column] = cell;
    return row >= 0 && row < std::ssize(grid) && column >= 0 && column < std::ssize(grid[0]) &&
           grid[row][column] != '#';
}

// A count of at most n m steps, then unless it is 0 their letters as one word. Returns the cells
// visited, the start first.
inline std::vector<GridCell> read_map_walk(Reader& from, const Grid& grid, GridCell start) {
    const long long steps = from.integer("the count", 0, std::ssize(grid) * std::ssize(grid[0]));
    std::vector<GridCell> cells = {start};
    if (steps == 0) return cells;
    for (const char move : from.word("the steps", "LRUD", steps, steps)) {
        cells.push_back(cell_after(cells.back(), move));
        if (is_walkable(grid, cells.back())) continue;
        from.fail("step " + std::to_string(cells.size() - 1) + " hits a wall or leaves the map");
    }
    return cells;
}

// For each cell, the fewest steps from a cell with the mark, or Reader::kHighest if none reaches
// it.
inline std::vector<Integers> steps_from(const Grid& grid, char mark) {
    std::vector<Integers> steps(grid.size(), Integers(grid[0].size(), Reader::kHighest));
    std::vector<GridCell> queue = cells_with(grid, mark);
    for (const auto& [row, column] : queue) steps[row][column] = 0;
    for (std::size_t done = 0; done < queue.size(); ++done) {
        const GridCell cell = queue[done];
        for (const char move : {'L', 'R', 'U', 'D'}) {
            const auto [row, column] = cell_after(cell, move);
            if (!is_walkable(grid, {row, column}) || steps[row][column] != Reader::kHighest)
                continue;
            steps[row][column] = steps[cell.first][cell.second] + 1;
            queue.emplace_back(row, column);
        }
    }
    return steps;
}

}  // namespace toolkit

// Grids of characters: making, printing and reading them. Include it after "toolkit.hpp". A grid
// has at least one row and one column, and both are counted from 0.
#pragma once

#include "toolkit.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace toolkit {

using Grid = std::vector<std::string>;
using GridCell = std::pair<long long, long long>;  // row and column

inline constexpr std::string_view kUppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

inline Grid filled_grid(long long rows, long long columns, char fill) {
    return Grid(rows, std::string(columns, fill));
}

// Each cell is drawn on its own. Repeat a character to make it likelier: "...#" is a quarter walls.
inline Grid random_grid(Random& random, long long rows, long long columns,
                        std::string_view alphabet) {
    Grid grid(rows);
    for (std::string& row : grid) row = random.word(columns, alphabet);
    return grid;
}

// Each cell becomes `mark` with a chance of one in `odds`.
inline Grid sprinkled(Random& random, Grid grid, char mark, long long odds) {
    for (std::string& row : grid) {
        for (char& cell : row) {
            if (random.one_in(odds)) cell = mark;
        }
    }
    return grid;
}

// The pattern repeats along each row, one step further on in the next. ".#" is a chessboard, which
// has the most separate regions.
inline Grid striped_grid(long long rows, long long columns, std::string_view pattern) {
    Grid grid(rows);
    for (long long r = 0; r < rows; ++r) {
        for (long long c = 0; c < columns; ++c) grid[r] += pattern[(r + c) % std::ssize(pattern)];
    }
    return grid;
}

// One corridor that starts at the top left and winds through every second row: a path of half the
// cells, and as deep a recursion.
inline Grid snake_grid(long long rows, long long columns, char floor = '.', char wall = '#') {
    Grid grid = filled_grid(rows, columns, floor);
    for (long long r = 1; r < rows; r += 2) {
        grid[r].assign(columns, wall);
        grid[r][r % 4 == 1 ? columns - 1 : 0] = floor;
    }
    return grid;
}

// Long corridors and dead ends, with exactly one route between any two floor cells. Every cell with
// an even row and an even column is floor.
inline Grid maze_grid(Random& random, long long rows, long long columns, char floor = '.',
                      char wall = '#') {
    Grid grid = filled_grid(rows, columns, wall);
    grid[0][0] = floor;
    std::array<GridCell, 4> steps{{{0, 2}, {2, 0}, {0, -2}, {-2, 0}}};
    for (std::vector<GridCell> path{{0, 0}}; !path.empty();) {
        const auto [row, column] = path.back();
        random.shuffle(steps);
        for (const auto& [down, right] : steps) {
            const long long r = row + down;
            const long long c = column + right;
            if (r < 0 || r >= rows || c < 0 || c >= columns || grid[r][c] == floor) continue;
            grid[r][c] = grid[r - down / 2][c - right / 2] = floor;
            path.emplace_back(r, c);
            break;
        }
        if (path.back() == GridCell{row, column}) path.pop_back();
    }
    return grid;
}

inline Grid transposed(const Grid& grid) {
    Grid turned(grid[0].size());
    for (const std::string& row : grid) {
        for (std::size_t c = 0; c < row.size(); ++c) turned[c] += row[c];
    }
    return turned;
}

// In reading order.
inline std::vector<GridCell> cells_with(const Grid& grid, char wanted) {
    std::vector<GridCell> cells;
    for (long long r = 0; r < std::ssize(grid); ++r) {
        for (long long c = 0; c < std::ssize(grid[r]); ++c) {
            if (grid[r][c] == wanted) cells.emplace_back(r, c);
        }
    }
    return cells;
}

// The rows alone: the line with the sizes differs from problem to problem.
inline void print_grid(const Grid& grid) {
    for (const std::string& row : grid) print_line(row);
}

// Whole lines, for a validator or a checker.
inline Grid read_grid(Reader& in, long long rows, long long columns, std::string_view alphabet) {
    Grid grid;
    while (std::ssize(grid) < rows) {
        grid.push_back(in.word("a row", alphabet, columns, columns));
        in.newline();
    }
    return grid;
}

}  // namespace toolkit

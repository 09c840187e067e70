// Checker: accepts any path between the two cells that visits every cell once.
#include "toolkit.hpp"
#include "answers.hpp"
#include "grid_walks.hpp"

using namespace toolkit;

GridCell read_end(Reader& input) {
    const long long row = input.integer("y") - 1;
    return {row, input.integer("x") - 1};
}

void read_path(Reader& from, long long n, long long m, GridCell cell, GridCell end) {
    from.require(from.take("YES"), "expected YES or NO");
    Grid grid = filled_grid(n, m, '.');
    for (const char step : from.word("the path", "UDLR", n * m - 1, n * m - 1)) {
        grid[cell.first][cell.second] = '#';
        cell = cell_after(cell, step);
        from.require(is_walkable(grid, cell), "the path leaves the grid or returns to a cell");
    }
    from.require(cell == end, "the path ends in the wrong cell");
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        for (long long tests = input.integer("t"); tests > 0; --tests) {
            const long long n = input.integer("n");
            const long long m = input.integer("m");
            const GridCell start = read_end(input);
            const GridCell end = read_end(input);
            check_witness(answer, output, "NO",
                          [&](Reader& from) { read_path(from, n, m, start, end); });
        }
    });
}

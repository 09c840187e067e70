// Checker: accepts any shortest path from A to B.
#include "toolkit.hpp"
#include "grid_walks.hpp"
#include "routes.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Grid grid = read_map(input, 1000, ".#AB");
        const GridCell start = only_cell_with(input, grid, 'A');
        const GridCell goal = only_cell_with(input, grid, 'B');
        check_best_route(answer, output, "NO", Best::smallest, [&](Reader& from) {
            from.require(from.take("YES"), "expected YES or NO");
            const std::vector<GridCell> path = read_map_walk(from, grid, start);
            from.require(path.back() == goal, "the path does not end at B");
            return std::ssize(path) - 1;
        });
    });
}

// Checker: accepts any path to the border on which you are always ahead of the monsters.
#include "toolkit.hpp"
#include "answers.hpp"
#include "grid_walks.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        const Grid grid = read_map(input, 1000, ".#AM");
        const GridCell start = only_cell_with(input, grid, 'A');
        const std::vector<Integers> monster_steps = steps_from(grid, 'M');
        check_witness(answer, output, "NO", [&](Reader& from) {
            from.require(from.take("YES"), "expected YES or NO");
            const std::vector<GridCell> path = read_map_walk(from, grid, start);
            for (long long step = 0; step < std::ssize(path); ++step) {
                if (monster_steps[path[step].first][path[step].second] > step) continue;
                from.fail("a monster can catch you after step " + std::to_string(step));
            }
            const auto [row, column] = path.back();
            from.require(row == 0 || row == std::ssize(grid) - 1 || column == 0 ||
                             column == std::ssize(grid[0]) - 1,
                         "the path does not end on the border");
        });
    });
}

// Generator: SIZE bounds n and m, but there are at least two columns.
#include "toolkit.hpp"
#include "grid_walks.hpp"

using namespace toolkit;

// Half of the small maps are turned, so that a single column occurs too.
auto map_of(Grid (*make)(Random&, long long rows, long long columns)) {
    return [make](Random& random, long long size) {
        const long long rows = map_side(random, size);
        const long long columns = std::max(2LL, map_side(random, size));
        const Grid grid = make(random, rows, columns);
        print_map(size <= 100 && random.one_in(2) ? transposed(grid) : grid);
    };
}

Grid with_far_ends(Grid grid) {
    grid.front().front() = 'A';
    grid.back().back() = 'B';
    return grid;
}

Grid any_walls(Random& random, long long n, long long m) {
    Grid grid = random_grid(random, n, m, "...#");
    const Integers ends = random.distinct(2, 0, n * m - 1);
    grid[ends[0] / m][ends[0] % m] = 'A';
    grid[ends[1] / m][ends[1] % m] = 'B';
    return grid;
}

// A maze with a few gaps in its walls, which give ways of different lengths.
Grid maze(Random& random, long long n, long long m) {
    Grid grid = sprinkled(random, maze_grid(random, n, m), '.', n + m);
    grid[n - 1][m - 2] = '.';
    return with_far_ends(grid);
}

Grid no_walls(Random&, long long n, long long m) { return with_far_ends(filled_grid(n, m, '.')); }

// The longest path.
Grid snake(Random&, long long n, long long m) {
    Grid grid = snake_grid(n, m);
    grid[n - 1][m - 2] = '.';
    if (n > 1) grid[n - 2][m - 1] = '.';
    return with_far_ends(grid);
}

// The search covers nearly the whole map in vain.
Grid walled_in(Random& random, long long n, long long m) {
    Grid grid = random_grid(random, n, m, ".......#");
    grid[0][1] = '.';
    grid[n - 1][m - 2] = '#';
    if (n > 1) grid[n - 2][m - 1] = '#';
    return with_far_ends(grid);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", map_of(any_walls)},
                     {"maze", map_of(maze)},
                     {"open", map_of(no_walls)},
                     {"snake", map_of(snake)},
                     {"walled-in", map_of(walled_in)}});
}

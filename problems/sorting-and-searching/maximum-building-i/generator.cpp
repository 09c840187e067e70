// Generator: SIZE bounds both sides of the map. Above 100 it is both sides.
#include "toolkit.hpp"
#include "grids.hpp"
#include "queries.hpp"

using namespace toolkit;

Grid forest(Random& random, long long size, char fill) {
    const long long rows = count_for(random, size);
    return filled_grid(rows, count_for(random, size), fill);
}

Grid mixed(Random& random, long long size) {
    return sprinkled(random, forest(random, size, '.'), '*', 3);
}

// About one tree a row: large buildings of every proportion.
Grid sparse(Random& random, long long size) {
    return sprinkled(random, forest(random, size, '.'), '*', size);
}

Grid treeless(Random& random, long long size) { return forest(random, size, '.'); }

// The heights rise or fall along each row: the deepest stack, and the best width is in between.
Grid triangle(Random& random, long long size) {
    Grid grid = forest(random, size, '*');
    const bool mirrored = random.one_in(2);
    for (std::size_t r = 0; r < grid.size(); ++r) {
        std::fill_n(grid[r].begin(), std::min(r + 1, grid[r].size()), '.');
        if (mirrored) std::reverse(grid[r].begin(), grid[r].end());
    }
    return grid;
}

// Overlapping rectangles cut out of a full forest.
Grid clearings(Random& random, long long size) {
    Grid grid = forest(random, size, '*');
    for (int made = 0; made < 6; ++made) {
        const auto [top, bottom] = random.range(std::ssize(grid));
        const auto [left, right] = random.range(std::ssize(grid[0]));
        for (long long r = top; r < bottom; ++r)
            std::fill_n(grid[r].begin() + left, right - left, '.');
    }
    return grid;
}

template <Grid (*make)(Random&, long long)>
void print_map(Random& random, long long size) {
    const Grid grid = make(random, size);
    print_line(grid.size(), grid[0].size());
    print_grid(grid);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", print_map<mixed>},
                     {"sparse", print_map<sparse>},
                     {"empty", print_map<treeless>},
                     {"triangle", print_map<triangle>},
                     {"clearings", print_map<clearings>}});
}

// Generator: SIZE is n.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

void print_case(Random& random, Grid grid) {
    for (int turn = 0; turn < 2; ++turn) {
        random.shuffle(grid);
        grid = transposed(grid);
    }
    print_line(grid.size());
    print_grid(grid);
}

// About two coins a row.
void sparse(Random& random, long long n) {
    print_case(random, sprinkled(random, filled_grid(n, n, '.'), 'o', n / 2 + 1));
}

// Many coins, all in a third of the rows or a third of the columns.
void planted(Random& random, long long n) {
    Grid grid = random_grid(random, n, n, ".o");
    for (long long r = n / 3; r < n; ++r) std::fill(grid[r].begin() + n / 3, grid[r].end(), '.');
    print_case(random, grid);
}

// Only one matching has n coins, so that early choices must be revised.
void staircase(Random& random, long long n) {
    Grid grid = filled_grid(n, n, '.');
    for (long long r = 0; r < n; ++r) std::fill_n(grid[r].begin(), r + 1, 'o');
    print_case(random, grid);
}

void full(Random& random, long long n) { print_case(random, filled_grid(n, n, 'o')); }

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"sparse", sparse}, {"planted", planted}, {"staircase", staircase}, {"full", full}});
}

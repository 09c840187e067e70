// Generator: SIZE is n.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

void print_case(const Grid& grid) {
    print_line(grid.size());
    print_grid(grid);
}

void empty(Random&, long long n) { print_case(filled_grid(n, n, '.')); }

// Few enough blocked cells that paths get through, and none at the two ends.
void scattered(Random& random, long long n) {
    Grid grid = sprinkled(random, filled_grid(n, n, '.'), '*', 10);
    grid[0][0] = grid.back().back() = '.';
    print_case(grid);
}

// The ends may be blocked too.
void anywhere(Random& random, long long n) { print_case(random_grid(random, n, n, "...*")); }

// A blocked diagonal with one gap, which every path must use.
void gate(Random& random, long long n) {
    Grid grid = filled_grid(n, n, '.');
    const long long gap = random.integer(0, n - 1);
    for (long long r = 0; r < n; ++r) grid[r][n - 1 - r] = r == gap ? '.' : '*';
    print_case(grid);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", scattered}, {"empty", empty}, {"anywhere", anywhere}, {"gate", gate}});
}

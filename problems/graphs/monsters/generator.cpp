// Generator: SIZE bounds n and m, but a map with a wall around it has at least 4 of each.
#include "toolkit.hpp"
#include "grid_walks.hpp"

using namespace toolkit;

void any_map(Random& random, long long size) {
    const long long n = map_side(random, size);
    const long long m = map_side(random, size);
    Grid grid = sprinkled(random, random_grid(random, n, m, "...#"), 'M', n * m / 3 + 2);
    const long long start = random.integer(0, n * m - 1);
    grid[start / m][start % m] = 'A';
    print_map(grid);
}

// `make` gets the sides of the inside. It returns the whole map, which is then mirrored and turned
// at random.
auto walled_map(Grid (*make)(Random&, long long rows, long long columns)) {
    return [make](Random& random, long long size) {
        const long long rows = std::max(2LL, map_side(random, size) - 2);
        const long long columns = std::max(2LL, map_side(random, size) - 2);
        Grid grid = make(random, rows, columns);
        if (random.one_in(2)) std::ranges::reverse(grid);
        print_map(random.one_in(2) ? transposed(grid) : grid);
    };
}

Grid with_wall_around(const Grid& inside) {
    Grid grid = filled_grid(std::ssize(inside) + 2, std::ssize(inside[0]) + 2, '#');
    for (std::size_t r = 0; r < inside.size(); ++r) grid[r + 1] = '#' + inside[r] + '#';
    return grid;
}

Grid few_exits(Random& random, long long n, long long m) {
    Grid grid = with_wall_around(random_grid(random, n, m, "....#"));
    for (const long long at : random.integers(2, 0, n * m - 1)) grid[1 + at / m][1 + at % m] = 'M';
    for (const long long c : random.integers(3, 1, m)) grid[0][c] = grid[n + 1][m + 1 - c] = '.';
    grid[1 + n / 2][1 + m / 2] = 'A';
    return grid;
}

// The longest escape, with a monster one step behind all the way.
Grid chase(Random&, long long n, long long m) {
    Grid grid = with_wall_around(snake_grid(n, m));
    grid[1][1] = 'M';
    grid[1][2] = 'A';
    grid[n + 1][grid[n].rfind('.')] = '.';
    return grid;
}

// Monsters fill the upper half, and you have a head start to the exit at the bottom.
Grid crowd(Random&, long long n, long long m) {
    Grid inside = filled_grid(n, m, '.');
    std::fill_n(inside.begin(), n / 2, std::string(m, 'M'));
    Grid grid = with_wall_around(inside);
    grid[n - n / 4][1 + m / 2] = 'A';
    grid[n + 1][1 + m / 2 - std::min(m, n) / 8] = '.';
    return grid;
}

// A hall whose only exit is exactly as far from a monster as from you.
Grid ambush(Random&, long long n, long long m) {
    Grid grid = with_wall_around(filled_grid(n, m, '.'));
    const long long half = (m - 1) / 2;
    grid[1][1 + 2 * half] = 'M';
    grid[1][1] = 'A';
    grid[n + 1][1 + half] = '.';
    return grid;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_map},
                     {"few-exits", walled_map(few_exits)},
                     {"chase", walled_map(chase)},
                     {"crowd", walled_map(crowd)},
                     {"ambush", walled_map(ambush)}});
}

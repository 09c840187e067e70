// Generator: SIZE is the side of the map, or the longest side in the shape "random".
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

void print_forest(const Grid& forest) {
    print_line(forest.size(), forest[0].size());
    print_grid(forest);
}

void any_sides(Random& random, long long size) {
    const Integers sides = random.integers(2, (size + 2) / 3, size);
    print_forest(random_grid(random, sides[0], sides[1], "....*"));
}

// About one tree in a row: large buildings, and histograms with many heights.
void sparse(Random& random, long long size) {
    print_forest(sprinkled(random, filled_grid(size, size, '.'), '*', size));
}

// The histograms rise all the way below the diagonal: the deepest stack.
void staircase(Random&, long long size) {
    Grid forest = filled_grid(size, size, '.');
    for (long long r = 0; r < size; ++r) forest[r][size - 1 - r] = '*';
    print_forest(forest);
}

int main(int argc, char** argv) {
    const auto empty = [](Random&, long long size) { print_forest(filled_grid(size, size, '.')); };
    return generate(
        argc, argv,
        {{"random", any_sides}, {"sparse", sparse}, {"empty", empty}, {"staircase", staircase}});
}

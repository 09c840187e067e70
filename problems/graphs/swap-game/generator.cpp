// Generator: makes SIZE random moves, starting from the goal.
#include "toolkit.hpp"

using namespace toolkit;

void scrambled(Random& random, long long moves) {
    std::vector<Integers> grid{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}};
    for (; moves > 0; --moves) {
        const long long line = random.integer(0, 2);
        const long long first = random.integer(0, 1);
        if (random.one_in(2)) {
            std::swap(grid[line][first], grid[line][first + 1]);
        } else {
            std::swap(grid[first][line], grid[first + 1][line]);
        }
    }
    for (const Integers& row : grid) print_line(row);
}

int main(int argc, char** argv) { return generate(argc, argv, {{"random", scrambled}}); }

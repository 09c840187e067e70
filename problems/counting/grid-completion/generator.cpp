// Generator: SIZE is n, but at least 2.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

// Each letter follows a permutation of its own, and is given in about this percentage of the rows.
// With `apart` they follow the same one, so that every given letter is alone in its row and column.
auto shape(long long percent_a, long long percent_b, bool apart = false) {
    return [=](Random& random, long long size) {
        const long long n = std::max(size, 2LL);
        const Integers a = random.permutation(n);
        const Integers b = apart ? a : random.permutation(n);
        Grid grid = filled_grid(n, n, '.');
        for (long long r = 0; r < n; ++r) {
            if (random.integer(1, 100) <= percent_a) grid[r][a[r]] = 'A';
            if (random.integer(1, 100) <= percent_b) grid[r][b[r]] = 'B';
        }
        print_line(n);
        print_grid(grid);
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", shape(40, 40)},
                     {"sparse", shape(10, 20)},
                     {"apart", shape(50, 33, true)},
                     {"empty", shape(0, 0)},
                     {"only-a", shape(100, 0)},
                     {"full", shape(100, 100)}});
}
